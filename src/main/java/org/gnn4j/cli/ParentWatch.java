package org.gnn4j.cli;

import java.util.function.BooleanSupplier;

/** Ends a child JVM when its parent is gone. The child has to look, because a killed parent runs no shutdown hook. */
final class ParentWatch implements Runnable, BooleanSupplier {
    static final String PARENT_PROPERTY = "gnn4j.parent";
    private static final long POLL_MILLIS = 200;

    /** Null if it was gone before this JVM had started. */
    private final ProcessHandle parent;

    private ParentWatch(ProcessHandle parent) {
        this.parent = parent;
    }

    /** Returns whether this JVM is such a child. */
    static boolean startIfChild() {
        Long parentPid = Long.getLong(PARENT_PROPERTY);
        if (parentPid != null) {
            Thread thread =
                    new Thread(new ParentWatch(ProcessHandle.of(parentPid).orElse(null)), "gnn4j-parent-watch");
            thread.setDaemon(true);
            thread.start();
        }
        return parentPid != null;
    }

    /** Needs no heap once it has looked for the first time, so that it ends a JVM that has none left. */
    @Override
    public void run() {
        try {
            Runtime runtime = Runtime.getRuntime();
            Class.forName("java.lang.Shutdown"); // What halt would have to load.
            while (parent != null && parent.isAlive() && isTrueOrOutOfMemory(this)) {
                Thread.sleep(POLL_MILLIS);
            }
            runtime.halt(CommandLine.BAD_INPUT);
        } catch (InterruptedException | ClassNotFoundException e) {
            throw new IllegalStateException("cannot watch the parent JVM", e);
        }
    }

    /** A full heap is for the command to report, and may pass, as after a trial of {@code tune}. */
    static boolean isTrueOrOutOfMemory(BooleanSupplier check) {
        try {
            return check.getAsBoolean();
        } catch (OutOfMemoryError e) {
            return true;
        }
    }

    /**
     * Whether the parent is still the same. An orphan changes parents at once, whereas a dead process counts as alive
     * until someone reaps it.
     */
    @Override
    public boolean getAsBoolean() {
        return parent.equals(ProcessHandle.current().parent().orElse(null));
    }
}
