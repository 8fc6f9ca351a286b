package org.gnn4j;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each package may use only those before it in {@link #ORDER}. */
class PackageOrderTest {
    private static final List<String> ORDER = List.of(
            "support",
            "kernel",
            "matrix",
            "matrix.pool",
            "autodiff",
            "graph.cell",
            "graph.encode",
            "graph.store",
            "graph",
            "graph.propagate",
            "graph.inspect",
            "model",
            "train.network",
            "train.task",
            "train.loop",
            "train.batch",
            "train.memory",
            "train.explain",
            "train",
            "io.text",
            "io.numpy",
            "io.id",
            "io.table",
            "io.format",
            "io.weights",
            "io",
            "report.score",
            "report",
            "experiment",
            "tune",
            "reproduce",
            "cli");
    private static final Path SOURCES = Path.of("src/main/java/org/gnn4j");
    private static final Pattern REFERENCE = Pattern.compile("org\\.gnn4j\\.([a-z]+(\\.[a-z]+\\b)*)");

    @Test
    void noPackageUsesALaterOne() throws IOException {
        List<Path> files;
        try (Stream<Path> tree = Files.walk(SOURCES)) {
            files = tree.filter(Files::isRegularFile).toList();
        }
        assertFalse(files.isEmpty());
        for (Path file : files) {
            String owner = SOURCES.relativize(file.getParent()).toString().replace(File.separatorChar, '.');
            assertEquals(List.of(), violations(owner, Files.readString(file)), file.toString());
        }
    }

    @Test
    void findsImportsQualifiedNamesAndUnlistedPackages() {
        assertEquals(List.of(), violations("graph", "import org.gnn4j.graph.cell.Cells;"));
        assertEquals(List.of("graph.cell uses graph"), violations("graph.cell", "import org.gnn4j.graph.Graph;"));
        assertEquals(List.of("kernel uses cli"), violations("kernel", "org.gnn4j.cli.Main.main(args);"));
        assertEquals(List.of("util has no place in the order"), violations("util", ""));
    }

    private static List<String> violations(String owner, String source) {
        if (!ORDER.contains(owner)) {
            return List.of(owner + " has no place in the order");
        }
        List<String> violations = new ArrayList<>();
        Matcher reference = REFERENCE.matcher(source);
        while (reference.find()) {
            if (ORDER.indexOf(reference.group(1)) > ORDER.indexOf(owner)) {
                violations.add(owner + " uses " + reference.group(1));
            }
        }
        return violations;
    }
}
