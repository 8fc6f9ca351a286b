package org.gnn4j.kernel;

import java.util.concurrent.locks.LockSupport;

/**
 * Calls the kernels on a few floats, so that the JIT compiles them while a command is still reading its data. Until then
 * a vector kernel is a hundred times slower, and real work would send each of its loops, and the Vector API's fallbacks,
 * to the compiler ahead of the kernel itself. It relies on the lowered compile thresholds of the command line's JVM.
 */
public final class WarmUp implements Runnable {
    /** Calls count only once the first compiler has been through a method, so they come in rounds, with pauses. */
    private static final int ROUNDS = 12;

    private static final int CALLS = 40;
    private static final long PAUSE_NANOS = 3_000_000;
    private static final int ROWS = 3;

    private WarmUp() {}

    /** Starts a daemon thread that ends by itself within a moment. */
    public static void start() {
        Thread thread = new Thread(new WarmUp(), "gnn4j-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        Kernels kernels = Kernels.active();
        float[] x = new float[Kernels.TILE_ROWS * Kernels.PACKED_STRIDE];
        for (int call = 1; call <= ROUNDS * CALLS; call++) {
            callEach(kernels, x, call);
            if (call % CALLS == 0) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    /** Takes each branch that real work takes, or the compiled code would be thrown away on meeting it. */
    private static void callEach(Kernels kernels, float[] x, int call) {
        int length = 2 * kernels.lanes(), height = 1 + call % Kernels.TILE_ROWS;
        SparseRows sparse = new SparseRows(new int[ROWS], new int[] {0, 1, 5}, new int[5], x);
        for (int vectors : new int[] {1, 2, 3 + call % 2, 7 + call % 2}) {
            kernels.sparseRows(sparse, 0, ROWS, new Rows(x, 0, 0), vectors * kernels.lanes(), new Rows(x, 0, 0));
        }
        kernels.tile(x, 0, x, 0, 4, x, 0, length, height, length, call % 2 == 0);
        kernels.tileTransposed(x, 0, x, 0, 4, x, 0, length, height, length, call % 2 == 0);
        kernels.packPanel(x, 0, length, ROWS, x, 0);
        kernels.combine(1, x, 0, 1, x, 0, x, 0, length);

        kernels.gate(1, x, 0, x, 0, x, 0, length);
        kernels.dropout(call, 1, 1, x, 0, x, 0, length);
        kernels.exponential(new float[length], 0, length);
        Rows same = new Rows(x, 0, 0);
        kernels.rowSums(same, same, ROWS, new float[length], call % 2 == 0, new float[ROWS * length]);
        kernels.combineRows(same, same, ROWS, new float[length], x, same);
        kernels.adam(new AdamStep(0, 1, 0), x, 0, x, new float[length], new float[length], 0, length);
    }
}
