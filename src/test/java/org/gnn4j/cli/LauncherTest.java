package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.gnn4j.testing.RefusingProxy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts real JVMs, as a user does: without the vector module. */
class LauncherTest {
    private static final String TRAIN = "train testdata/sample --epochs 30 --json";
    private static final String ENDLESS = "train testdata/sample --epochs 100000 --patience 0 --runs 1000 --threads 1";

    private final List<ProcessHandle> started = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endWhatWasStarted() {
        started.forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void aColdJvmGivesTheFiguresOfAWarmOne() throws Exception {
        // The same kernels as in this JVM, whichever those are.
        List<String> flags =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        flags.removeIf(flag -> !flag.startsWith("-XX:") && !flag.startsWith("-Dgnn4j."));
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            flags.add("-Dgnn4j.kernels=scalar");
        }
        Outcome.of(TRAIN + " --runs 10").assertPrints("testAccuracy");
        Outcome warm = Outcome.of(TRAIN);
        assertEquals(
                warm.figures(),
                finish(java(TRAIN, flags.toArray(new String[0]))).figures());
    }

    @Test
    void mistakesKeepTheirOneLineAndExitCode() throws Exception {
        finish(java("train nowhere.npz")).assertFails(1, "nowhere.npz");
        finish(java("train testdata/sample --rnus 2")).assertFails(2, "did you mean --runs?");
    }

    @Test
    void theUsersHeapLimitReachesTheChild() throws Exception {
        finish(java(TRAIN + " --hidden 4000", "-Xmx24m", "-XX:+UseG1GC")).assertFails(1, "but has 24 MB");
    }

    @Test
    void onlyALargeFileAsksForHugePagesAndTheUserCanRefuseThem() throws Exception {
        Path setting = Path.of("/sys/kernel/mm/transparent_hugepage/enabled"), large = folder.resolve("large.npz");
        try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
            file.setLength(32 << 20);
        }
        String print = "-XX:+PrintCommandLineFlags", huge = "-XX:+UseTransparentHugePages";
        boolean onRequest =
                Files.exists(setting) && Files.readAllLines(setting).get(0).contains("[madvise]");
        assertEquals(onRequest, finish(java("inspect " + large, print)).err().contains(huge));
        assertFalse(finish(java("inspect testdata/sample", print)).err().contains(huge));
        if (onRequest) {
            assertFalse(finish(java("inspect " + large, print, "-XX:-UseTransparentHugePages"))
                    .err()
                    .contains(huge));
        }
    }

    @Test
    void optionsFromTheEnvironmentApplyOnce() throws Exception {
        ProcessBuilder builder = java(TRAIN);
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        Outcome outcome = finish(builder);
        assertEquals("scalar", outcome.value("kernels"));
        assertEquals(
                1,
                outcome.err()
                        .lines()
                        .filter(line -> line.startsWith("Picked up"))
                        .count(),
                outcome.err());
    }

    @Test
    void scalarKernelsAndHelpNeedNoChild() throws Exception {
        // Each JVM prints its flags.
        String flag = "-XX:+PrintCommandLineFlags";
        Outcome scalar = finish(java(TRAIN, flag, "-Dgnn4j.kernels=scalar"));
        assertEquals("scalar", scalar.value("kernels"));
        assertEquals(1, jvmCount(scalar));
        assertEquals(1, jvmCount(finish(java("train --help", flag))));
        assertEquals(2, jvmCount(finish(java("inspect testdata/sample", flag))));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theChildEndsWithItsParent(boolean byForce) throws Exception {
        Process parent = start(java(ENDLESS, "-Dgnn4j.progress=true"));
        ProcessHandle child = awaitTraining(parent);
        assertTrue(
                byForce
                        ? parent.toHandle().destroyForcibly()
                        : parent.toHandle().destroy());
        child.onExit().get(60, TimeUnit.SECONDS);
        assertFalse(child.isAlive());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:NewRatio=2", "-XX:NewSize=64m", "-XX:MinHeapFreeRatio=20"})
    void theUsersFlagsClashWithNoneOfTheChilds(String flag) throws Exception {
        assertEquals(
                Outcome.of("inspect testdata/sample --json"), finish(java("inspect testdata/sample --json", flag)));
    }

    @Test
    void aFailureHasATraceOnRequest() throws Exception {
        Outcome outcome = finish(java("train nowhere.npz", "-Dgnn4j.trace=true"));
        assertTrue(outcome.err().contains("at org.gnn4j.cli.CommandLine.run"), outcome.err());
    }

    @Test
    void aFullHeapEndsTheReadingOfEdges() throws Exception {
        Path edges = folder.resolve("edges.csv");
        try (Writer out = Files.newBufferedWriter(edges)) {
            out.write("source,target\n");
            for (int edge = 0; edge < 8_000_000; edge++) {
                out.write(edge % 97 + "," + edge % 89 + "\n");
            }
        }
        finish(java("inspect --edges " + edges, "-Xmx48m")).assertFails(1, "out of memory");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theChildReadsTheParentsDescriptors() throws Exception {
        ProcessBuilder builder = java("inspect --json --edges /dev/fd/7");
        builder.command()
                .addAll(0, List.of("sh", "-c", "exec \"$@\" 7< testdata/sample/synthetic-bought-together.csv", "sh"));
        assertEquals(1244, finish(builder).number("edges"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReaderThatLeavesEarlyIsNoError() throws Exception {
        Process process = start(java("inspect testdata/sample").redirectOutput(ProcessBuilder.Redirect.PIPE));
        process.getInputStream().close();
        assertEquals(0, process.waitFor());
        assertFalse(Files.readString(folder.resolve("err")).contains("gnn4j:"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnError() throws Exception {
        assertEquals(
                1,
                start(java("inspect testdata/sample").redirectOutput(new File("/dev/full")))
                        .waitFor());
        assertTrue(Files.readString(folder.resolve("err")).contains("cannot write to standard output"));
    }

    @Test
    void aDownloadLogsInToTheProxyOfTheEnvironment() throws Exception {
        try (RefusingProxy proxy = new RefusingProxy()) {
            ProcessBuilder builder =
                    java("inspect cora", "-Dgnn4j.cache=" + folder, "-Dgnn4j.mirror=https://" + proxy.address());
            builder.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy|GNN4J_DATA"));
            builder.environment().put("HTTPS_PROXY", "http://ann:secret@" + proxy.address());
            Outcome outcome = finish(builder);
            assertTrue(outcome.err().contains("403") && !outcome.err().contains("secret"), outcome.err());
            assertTrue(
                    proxy.lines().toString().contains(": Basic YW5uOnNlY3JldA=="),
                    proxy.lines().toString());
        }
    }

    @Test
    void relayDropsTheIncubatorWarningAndNothingElse() throws IOException {
        String text = "first\nWARNING: Using incubator modules: jdk.incubator.vector\r\nWARNING: other\r\nbar\r图";
        ByteArrayOutputStream relayed = new ByteArrayOutputStream();
        Launcher.relayWithoutWarning(new ByteArrayInputStream(text.getBytes(UTF_8)), new PrintStream(relayed));
        assertEquals("first\nWARNING: other\r\nbar\r图", relayed.toString(UTF_8));
    }

    private ProcessHandle awaitTraining(Process parent) throws IOException, InterruptedException {
        while (!Files.readString(folder.resolve("err")).contains("epoch")) {
            assertTrue(parent.isAlive(), Files.readString(folder.resolve("err")));
            Thread.sleep(20);
        }
        ProcessHandle child = parent.children().findFirst().orElseThrow();
        started.add(child);
        return child;
    }

    private static long jvmCount(Outcome outcome) {
        return (outcome.out() + outcome.err())
                .lines()
                .filter(line -> line.contains("PrintCommandLineFlags"))
                .count();
    }

    private ProcessBuilder java(String line, String... flags) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-jar", jar().toString()));
        command.addAll(List.of(line.split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.contains("JAVA") && name.endsWith("_OPTIONS"));
        return builder;
    }

    /** The real jar is built after the tests; this one points at the same classes. */
    private Path jar() throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString());
        Path jar = folder.resolve("name with spaces.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }

    private Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        started.add(process.toHandle());
        return process;
    }

    private Outcome finish(ProcessBuilder builder) throws IOException, InterruptedException {
        return new Outcome(
                start(builder).waitFor(),
                Files.readString(folder.resolve("out")),
                Files.readString(folder.resolve("err")));
    }
}
