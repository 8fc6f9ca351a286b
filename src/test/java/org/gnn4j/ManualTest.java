package org.gnn4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.gnn4j.testing.Given;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the links of the README and the manual, and runs their Java examples from outside the library's packages. */
class ManualTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\R(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\(([^:#)]*)(?:#([^)]+))?\\)");
    private static final Pattern TYPE = Pattern.compile("(final )?(record|class) ");

    @SuppressWarnings("InlineFormatString") // Too long to read inside a call.
    private static final String PAGE = """
            import java.io.*; import java.nio.file.*; import java.sql.*; import java.time.*; import java.util.*;
            import java.util.concurrent.*; import java.util.concurrent.atomic.*;
            import org.gnn4j.autodiff.*; import org.gnn4j.experiment.*; import org.gnn4j.graph.*; import org.gnn4j.io.*;
            import org.gnn4j.matrix.*; import org.gnn4j.model.*; import org.gnn4j.report.*; import org.gnn4j.train.*;
            import org.gnn4j.reproduce.*; import org.gnn4j.tune.*;
            public class Examples extends org.gnn4j.testing.Given {
                public Examples(Path folder) throws Exception { super(folder); }
                %s
                public void run() throws Exception { %s }
            }
            """;

    static List<Path> pages() throws IOException {
        try (Stream<Path> manual = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md"), Path.of("benchmarks/README.md")), manual.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    static List<Path> pagesWithExamples() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : pages()) {
            if (EXAMPLE.matcher(Files.readString(page)).find()) {
                pages.add(page);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theLinksLeadSomewhere(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertTrue(Files.exists(target), link.group());
            assertTrue(link.group(2) == null || anchors(target).contains(link.group(2)), link.group());
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void theExamplesRun(Path page, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Examples.java"), asClass(Files.readString(page)));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] options = {"-encoding", "UTF-8", "-cp", System.getProperty("java.class.path"), source.toString()};
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, options);
        assertEquals(0, status, () -> page + ": " + errors.toString(UTF_8));
        try (URLClassLoader loader = new URLClassLoader(
                        new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
                Given examples = (Given)
                        loader.loadClass("Examples").getConstructor(Path.class).newInstance(folder)) {
            examples.run();
        }
    }

    /** An example that declares a type is shared by its page. Each other one is a block of its own. */
    private static String asClass(String markdown) {
        StringBuilder types = new StringBuilder(), blocks = new StringBuilder();
        for (MatchResult match : EXAMPLE.matcher(markdown).results().toList()) {
            String example = match.group(1)
                    .replace("Path.of(", "folder.resolve(")
                    .replace("Trainer.of(", "briefTrainer(")
                    .replace("System.out", "out");
            if (TYPE.matcher(example).lookingAt()) {
                types.append(example);
            } else {
                // Tests download nothing, so such an example is only compiled.
                blocks.append(example.contains("PublicGraphs.standard()") ? "if (false) {\n" : "{\n");
                blocks.append(example).append("}\n");
            }
        }
        return PAGE.formatted(types, blocks);
    }
}
