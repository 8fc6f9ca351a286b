package org.gnn4j.matrix;

import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.ObjDoubleConsumer;
import org.gnn4j.kernel.Crew;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Rows;

/**
 * The threads and scratch space that matrix operations run on. Results never depend on the number of threads. One
 * thread at a time may use an instance; interrupting it ends an operation with a {@code CancellationException}.
 */
public final class Workers implements AutoCloseable {
    /** The work in one part, in floats streamed: about 10 µs. Below that, sharing costs more than it saves. */
    static final int GRAIN = 1 << 15;

    private static final int MAX_THREADS = 1024;

    /** Work on the rows from {@code from} up to {@code to}. */
    @FunctionalInterface
    public interface RowTask {
        void run(int from, int to);
    }

    /** A sum over the rows from {@code from} up to {@code to}. */
    @FunctionalInterface
    public interface RowSum {
        double of(int from, int to);
    }

    /** Starting an operation costs about as much as streaming this many floats. */
    private static final int OPERATION_COST = 1 << 11;

    private final Crew crew;
    private final ForkJoinPool ownPool;
    private final Rows[] scratch;
    private final SparseBlock[] blocks;
    private float[] shared = {};
    private double[] partialSums = {};
    private long work;
    private ObjDoubleConsumer<String> phaseListener = (phase, share) -> {};

    private Workers(ForkJoinPool pool, int threads, boolean ownsPool) {
        this.crew = new Crew(pool, threads);
        this.ownPool = ownsPool ? pool : null;
        this.scratch = new Rows[threads];
        this.blocks = new SparseBlock[threads];
    }

    /** The calling thread alone. There is nothing to close. */
    public static Workers serial() {
        return new Workers(null, 1, false);
    }

    /** The calling thread and {@code threads - 1} more, which start when first needed and end on {@link #close}. */
    public static Workers of(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads is " + threads + "; expected 1 to " + MAX_THREADS);
        }
        return threads == 1 ? serial() : new Workers(new ForkJoinPool(threads - 1), threads, true);
    }

    /** The calling thread and the pool's, as many in all as the pool's parallelism. Closing leaves the pool alone. */
    public static Workers on(ForkJoinPool pool) {
        return new Workers(pool, pool.getParallelism(), false);
    }

    /** The name of the kernels in use: {@code vector-512}, {@code vector-256}, {@code vector-128} or {@code scalar}. */
    public static String kernels() {
        return Kernels.active().name();
    }

    /** Has this listener {@linkplain #tell told} of long phases of work, on the thread that uses these workers. Returns them. */
    public Workers onPhase(ObjDoubleConsumer<String> listener) {
        phaseListener = Objects.requireNonNull(listener, "listener");
        return this;
    }

    /** Tells the listener what is being done, and what share of it is over: NaN if that is not known. */
    public void tell(String phase, double share) {
        phaseListener.accept(phase, share);
    }

    public int threads() {
        return crew.size();
    }

    /**
     * An estimate of all that these workers have done, counted in floats read by a simple loop. It follows from the
     * shapes of the operations, so unlike a time it is the same in every run, on any CPU and any number of threads.
     */
    public long work() {
        return work;
    }

    /** Adds an operation to {@link #work}. */
    public void count(long cost) {
        work += OPERATION_COST + cost;
    }

    /** Runs separate tasks, which must not use these workers, side by side. It counts no work. */
    public void sideBySide(int tasks, IntConsumer task) {
        crew.run(tasks, (part, seat) -> task.accept(part));
    }

    /** Shares out the parts of an operation, whose whole cost is counted as {@link #work}. */
    void run(long cost, int parts, Crew.Task task) {
        count(cost);
        crew.run(parts, task);
    }

    /**
     * Covers the rows with ranges that depend on the arguments alone.
     *
     * @param rowCost the work in one row, counted in floats read by a simple loop
     */
    public void forRows(int rows, int rowCost, RowTask task) {
        count((long) rows * rowCost);
        shareRows(rows, rowCost, task);
    }

    /** As {@link #forRows}, but counts no work. */
    void shareRows(int rows, int rowCost, RowTask task) {
        int parts = parts(rows, rowCost);
        crew.run(parts, (part, seat) -> task.run(boundary(rows, part, parts), boundary(rows, part + 1, parts)));
    }

    /** Adds up the ranges of {@link #forRows}, always in the same order. */
    public double sumRows(int rows, int rowCost, RowSum sum) {
        return sumRows(rows, rowCost, parts(rows, rowCost), sum);
    }

    /** The same in this many ranges, which decide the rounding. */
    double sumRows(int rows, int rowCost, int parts, RowSum sum) {
        if (partialSums.length < parts) {
            partialSums = new double[parts];
        }
        double[] sums = partialSums;
        run(
                (long) rows * rowCost,
                parts,
                (part, seat) -> sums[part] = sum.of(boundary(rows, part, parts), boundary(rows, part + 1, parts)));
        double total = 0;
        for (int part = 0; part < parts; part++) {
            total += sums[part];
        }
        return total;
    }

    static int parts(int rows, int rowCost) {
        return (int) Math.min(rows, 1 + (long) rows * rowCost / GRAIN);
    }

    /** Where a part starts when {@code count} things are cut into equal parts. */
    static int boundary(int count, int part, int parts) {
        return (int) ((long) count * part / parts);
    }

    /** Packing space that only the thread in this seat uses. Its contents are whatever was left there. */
    Rows scratch(int seat, int length) {
        if (scratch[seat] == null || scratch[seat].values().length < length) {
            scratch[seat] = new Rows(new float[length], 0, Kernels.PACKED_STRIDE);
        }
        return scratch[seat];
    }

    /** The same for sparse rows: at least this many, with as many entries. */
    SparseBlock sparseBlock(int seat, int room) {
        if (blocks[seat] == null || blocks[seat].counts.length <= room) {
            blocks[seat] = new SparseBlock(room + room / 2);
        }
        return blocks[seat];
    }

    /** Space for all threads of one operation. Its contents are whatever was left there. */
    DenseMatrix shared(int rows, int columns) {
        int length = DenseMatrix.lengthFor(rows, columns);
        if (shared.length < length) {
            shared = new float[length];
        }
        return DenseMatrix.over(shared, rows, columns);
    }

    /** Ends the threads that this instance started, and waits for them. */
    @Override
    public void close() {
        if (ownPool == null) {
            return;
        }
        ownPool.shutdown();
        boolean interrupted = Thread.interrupted();
        try {
            ownPool.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
