package org.gnn4j.cli;

import org.gnn4j.kernel.WarmUp;

/** The entry point of the jar. A parent JVM loads only this class, {@link Launcher} and {@link Terminal}. */
public final class Main {
    private Main() {}

    /** Runs a command, in this JVM or in a child that has the vector module, and exits with its code. */
    public static void main(String[] args) throws InterruptedException {
        if (!asksForHelpOrVersion(args) && Launcher.needsChild(args)) {
            System.exit(Launcher.runInChild(args));
        }
        if (ParentWatch.startIfChild()) {
            WarmUp.start();
        }
        // By default the JDK keeps the password in HTTPS_PROXY from the proxy.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
        System.exit(CommandLine.run(args, Terminal.standard()));
    }

    /** Help and the version need no kernels. */
    private static boolean asksForHelpOrVersion(String[] args) {
        return args.length == 0 || args[0].equals(CommandLine.VERSION) || asksForHelp(args);
    }

    static boolean asksForHelp(String[] args) {
        for (String arg : args) {
            if (arg.equals("--help") || arg.equals("-h")) {
                return true;
            }
        }
        return args.length > 0 && args[0].equals("help");
    }
}
