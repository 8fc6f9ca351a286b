package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the estimate with what a JVM of its own really needs. */
class HeapEstimateTest {
    private static final int OUT_OF_MEMORY = 3;

    /** Trains a model in so many batches, and prints the estimate. It plans as if the heap had no end. */
    public static void main(String[] args) {
        Graph graph = Communities.of(150_000, 400_000, 64, false);
        Trainer.of(Architectures.of(args[0], Preset.LARGE).with("epochs", args.length > 2 ? 0 : 2))
                .threads(2)
                .heap(Long.MAX_VALUE)
                .batches(Integer.parseInt(args[1]))
                .onPlan(plan -> {
                    if (args.length > 2) {
                        System.out.println(plan.bytes());
                        System.exit(0);
                    }
                })
                .fit(graph, Split.stratified(graph, 0.1, 0.05, 1));
    }

    private static Process start(long heap, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + (heap >> 20) + "m",
                "-XX:+UseG1GC",
                "-XX:+ExitOnOutOfMemoryError",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                "target/classes" + File.pathSeparator + "target/test-classes",
                HeapEstimateTest.class.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    @ParameterizedTest
    @CsvSource({"gcn, 1", "sage, 0", "sign, 0"})
    void aFifthMoreIsEnoughAndHalfIsNot(String model, String batches) throws IOException, InterruptedException {
        long estimate = Long.parseLong(new String(
                        start(1L << 30, model, batches, "plan").getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .strip());
        assertEquals(0, start(estimate * 6 / 5, model, batches).waitFor(), estimate + " bytes");
        assertEquals(OUT_OF_MEMORY, start(estimate / 2, model, batches).waitFor(), estimate + " bytes");
    }
}
