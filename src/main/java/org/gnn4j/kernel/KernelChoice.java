package org.gnn4j.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Picks the kernels, once. The Vector API is a hundred times slower than plain loops where C2 cannot compile it. */
final class KernelChoice {
    /** {@code scalar} or {@code vector} skips the checks. */
    private static final String PROPERTY = "gnn4j.kernels";

    static final Kernels ACTIVE = choose();

    private KernelChoice() {}

    private static Kernels choose() {
        String asked = System.getProperty(PROPERTY, "");
        if (asked.equals("scalar")) {
            return new ScalarKernels();
        }
        Optional<Module> vectorModule = ModuleLayer.boot().findModule("jdk.incubator.vector");
        if (vectorModule.isEmpty()) {
            return scalarBecause("the JVM was started without --add-modules jdk.incubator.vector");
        }
        String obstacle = asked.equals("vector") ? null : obstacle();
        if (obstacle != null) {
            return scalarBecause(obstacle);
        }
        KernelChoice.class.getModule().addReads(vectorModule.get());
        if (!Lanes.areWideEnough()) {
            return scalarBecause("vectors here are under 128 bits (see -XX:MaxVectorSize)");
        }
        return new VectorKernels();
    }

    /** Why vectors would be slow in this JVM, or null. */
    private static String obstacle() {
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return "the JVM cannot be asked about its compiler without --add-modules jdk.management";
        }
        return HotSpot.obstacle();
    }

    private static Kernels scalarBecause(String reason) {
        String advice = ". -D" + PROPERTY + "=scalar silences this warning.";
        System.getLogger("org.gnn4j")
                .log(System.Logger.Level.WARNING, "gnn4j is using its slower scalar kernels: " + reason + advice);
        return new ScalarKernels();
    }

    /** A class of its own, so that nothing loads it where {@code jdk.management} is absent. */
    private static final class HotSpot {
        static String obstacle() {
            String vm = System.getProperty("java.vm.name", "");
            if (!vm.contains("Server VM")) {
                return vm + " has no C2 compiler";
            }
            HotSpotDiagnosticMXBean flags = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            if (is(flags, "UseCompiler", "false")) {
                return "-Xint turns the C2 compiler off";
            }
            if (is(flags, "TieredCompilation", "true") && !is(flags, "TieredStopAtLevel", "4")) {
                return "-XX:TieredStopAtLevel turns the C2 compiler off";
            }
            if (is(flags, "UseJVMCICompiler", "true")) {
                return "Graal replaces the C2 compiler (see -XX:-UseJVMCICompiler)";
            }
            return is(flags, "UseFMA", "true") ? null : "there is no fused multiply-add (see -XX:+UseFMA)";
        }

        private static boolean is(HotSpotDiagnosticMXBean flags, String name, String value) {
            try {
                return flags.getVMOption(name).getValue().equals(value);
            } catch (IllegalArgumentException noSuchFlag) {
                return false;
            }
        }
    }
}
