package org.gnn4j.cli;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Runs the command in a child JVM that has the vector module, which a jar's manifest cannot ask for.
 *
 * <p>Every command waits for this code, so it loads few classes and uses no lambdas.
 */
final class Launcher {
    private static final String VECTOR_MODULE = "jdk.incubator.vector";

    /** The child's flags. The user's own follow them, and so win; -Xmx wins over a percentage in any order. */
    private static final List<String> CHILD_FLAGS = List.of(
            "--add-modules=" + VECTOR_MODULE,
            "-XX:MaxRAMPercentage=75",
            // Standard output is for results alone.
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:InitialRAMPercentage=0.2",
            // Keeps the heap from growing for the garbage of the first half second.
            "-XX:GCTimeRatio=1",
            // Left to adapt, G1 grows a large heap and never looks for the garbage in it.
            "-XX:-G1UseAdaptiveIHOP",
            // G1 rounds a large array up to whole regions.
            "-XX:G1HeapRegionSize=1m",
            // With these, WarmUp gets the vector kernels compiled after a hundred calls instead of five thousand.
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=CompileThresholdScaling,org.gnn4j.kernel.Vector*::*,0.02",
            // JDK 17 boxes vectors for good unless it has, and trusts, a type profile of the Vector API by then.
            "-XX:Tier3DelayOn=1000",
            "-XX:ProfileMaturityPercentage=0");

    /** Little garbage is made, and a young generation that grew with the heap would only take up memory. */
    private static final List<String> SMALL_YOUNG_GENERATION = List.of("-XX:MaxNewSize=8m");

    /** Gives the gaps that reading a large graph leaves back to the system. */
    private static final List<String> TIGHT_HEAP = List.of("-XX:MinHeapFreeRatio=5", "-XX:MaxHeapFreeRatio=10");

    /** Fresh memory comes sooner in huge pages, and jumps through it miss less. They would make a small job larger. */
    private static final List<String> HUGE_PAGES = List.of("-XX:+UseTransparentHugePages");

    private static final long LARGE_FILE_BYTES = 32 << 20;

    /** The options in these are among this JVM's arguments already; the child would apply and announce them again. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final String INCUBATOR_WARNING = "WARNING: Using incubator modules";
    private static final int KILLED = 128 + 9;

    /** The folder in a path such as {@code /dev/fd/63}, which may follow a name and {@code =}. */
    private static final String DESCRIPTOR = "(?<![^=])/(dev|proc/self)/fd/(?=([3-9]|\\d\\d+)$)";

    private Launcher() {}

    /** Tells whether a child would have vector kernels that this JVM lacks. A trimmed runtime may not have them. */
    static boolean needsChild(String[] args) {
        return !isLoaded(VECTOR_MODULE)
                && !"scalar".equals(System.getProperty("gnn4j.kernels"))
                && isLoaded("java.management")
                && ModuleFinder.ofSystem().find(VECTOR_MODULE).isPresent()
                && canReachFiles(args);
    }

    /** Runs the child to its end and returns its exit code. */
    static int runInChild(String[] args) throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command(args))
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .redirectOutput(ProcessBuilder.Redirect.INHERIT);
        for (String variable : OPTION_VARIABLES) {
            if (System.getenv(variable) != null) {
                builder.environment().remove(variable);
            }
        }
        try {
            Process child = builder.start();
            ChildEnder ender = new ChildEnder(child);
            Runtime.getRuntime().addShutdownHook(new Thread(ender));
            relayWithoutWarning(child.getErrorStream(), System.err);
            int exitCode = child.waitFor();
            if (exitCode == KILLED && !ender.hasRun) {
                Terminal.standard()
                        .error("the JVM was killed, perhaps by a system short of memory; "
                                + "limit its heap, as in java -Xmx4g -jar gnn4j.jar");
            }
            return exitCode;
        } catch (IOException e) {
            Terminal.standard()
                    .error("cannot run a second JVM (" + e.getMessage() + "); start java with --add-modules "
                            + VECTOR_MODULE + " to do without it");
            return CommandLine.BAD_INPUT;
        }
    }

    /** Ends the child when a signal ends this JVM. In the end by force: with a full heap it handles no signal. */
    private static final class ChildEnder implements Runnable {
        private final Process child;
        private volatile boolean hasRun;

        ChildEnder(Process child) {
            this.child = child;
        }

        @Override
        public void run() {
            hasRun = true;
            try {
                child.toHandle().destroy();
                child.waitFor(1, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                child.toHandle().destroyForcibly();
            }
        }
    }

    private static List<String> command(String[] args) {
        List<String> command = new ArrayList<>();
        command.add(new File(System.getProperty("java.home"), "bin/java").getPath());
        command.addAll(CHILD_FLAGS);
        // The JVM checks these against related flags, so they give way as a whole.
        List<String> userFlags = userFlags();
        command.addAll(mentions(userFlags, "NewSize", "NewRatio", "-Xmn") ? List.of() : SMALL_YOUNG_GENERATION);
        command.addAll(mentions(userFlags, "HeapFreeRatio", "-Xminf", "-Xmaxf") ? List.of() : TIGHT_HEAP);
        command.addAll(mentions(userFlags, "LargePages") || !gainsByHugePages(args) ? List.of() : HUGE_PAGES);
        command.addAll(userFlags);
        command.add("-D" + ParentWatch.PARENT_PROPERTY + "="
                + ProcessHandle.current().pid());
        // The child's standard error is a pipe, so only this JVM can tell.
        command.add("-D" + Terminal.PROGRESS_PROPERTY + "=" + Terminal.wantsProgress());
        Module module = Main.class.getModule();
        if (module.isNamed()) {
            Collections.addAll(command, "--module", module.getName() + "/" + Main.class.getName());
        } else {
            Collections.addAll(command, "-cp", CLASS_PATH, Main.class.getName());
        }
        for (String arg : args) {
            command.add(forChild(arg));
        }
        return command;
    }

    /** Tells whether an argument names a large file, or a folder with one, on a Linux that gives huge pages on request. */
    private static boolean gainsByHugePages(String[] args) {
        boolean large = false;
        for (String arg : args) {
            for (File named : List.of(new File(arg), new File(arg.substring(arg.lastIndexOf('=') + 1)))) {
                File[] inside = named.listFiles();
                for (File file : inside == null ? new File[] {named} : inside) {
                    large |= file.length() >= LARGE_FILE_BYTES;
                }
            }
        }
        if (!large) {
            return false;
        }
        try (InputStream setting = new FileInputStream("/sys/kernel/mm/transparent_hugepage/enabled")) {
            return new String(setting.readAllBytes(), StandardCharsets.ISO_8859_1).contains("[madvise]");
        } catch (IOException noHugePages) {
            return false;
        }
    }

    /** A child inherits only the descriptors 0 to 2, and reaches the others, as from {@code <(…)}, through this process. */
    private static String forChild(String arg) {
        return arg.contains("/fd/")
                ? arg.replaceAll(DESCRIPTOR, "/proc/" + ProcessHandle.current().pid() + "/fd/")
                : arg;
    }

    private static boolean canReachFiles(String[] args) {
        for (String arg : args) {
            if (!forChild(arg).equals(arg)) {
                return new File("/proc/self/fd").exists();
            }
        }
        return true;
    }

    private static boolean mentions(List<String> flags, String... parts) {
        for (String flag : flags) {
            for (String part : parts) {
                if (flag.startsWith("-X") && flag.contains(part)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The management bean is slow to start, and a plain {@code java -jar gnn4j.jar} has no flags to ask it for. */
    private static List<String> userFlags() {
        String[] words = ProcessHandle.current().info().arguments().orElse(new String[0]);
        boolean plain = words.length > 1 && words[0].equals("-jar") && words[1].equals(CLASS_PATH);
        for (String variable : OPTION_VARIABLES) {
            plain &= System.getenv(variable) == null;
        }
        return plain ? List.of() : ManagementFactory.getRuntimeMXBean().getInputArguments();
    }

    /** {@link ModuleLayer#findModule} would start the stream library. */
    private static boolean isLoaded(String moduleName) {
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getName().equals(moduleName)) {
                return true;
            }
        }
        return false;
    }

    /** Copies bytes a line at a time. A carriage return ends a line too: the progress bar ends with one. */
    static void relayWithoutWarning(InputStream from, PrintStream to) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = from.read(); next >= 0; next = from.read()) {
            line.write(next);
            if (next != '\n' && next != '\r') {
                continue;
            }
            if (!line.toString(StandardCharsets.ISO_8859_1).startsWith(INCUBATOR_WARNING)) {
                line.writeTo(to);
                to.flush();
                line.reset();
            } else if (next == '\n') {
                line.reset();
            }
        }
        line.writeTo(to);
        to.flush();
    }
}
