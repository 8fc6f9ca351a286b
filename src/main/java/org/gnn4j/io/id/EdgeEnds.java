package org.gnn4j.io.id;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Collects the ends of edges as node numbers. For a long list, a second thread numbers one group of ids while the
 * caller reads the next. Groups are numbered in order, so the result is the same. The table of ids must be left alone
 * from {@link #add} to {@link #close}.
 */
public final class EdgeEnds implements AutoCloseable {
    /** Enough work to be worth starting a thread for. */
    private static final int BATCHES_IN_GROUP = 64;

    private final IdNumbers ids;
    /** Sources and targets in turn, a batch at a time, so that nothing is copied as they grow. */
    private final List<int[]> pairs = new ArrayList<>();

    private final Deque<IdBatch> spare = new ArrayDeque<>();
    private List<IdBatch> group = new ArrayList<>();
    private IdBatch batch;

    /** The group that the helper is numbering. */
    private List<IdBatch> handed = List.of();

    /** A plain thread: it ends even in a full heap, where a future or a pool may never report back. */
    private Thread helper;

    private Throwable failure;

    public EdgeEnds(IdNumbers ids) {
        this.ids = ids;
        this.batch = ids.newBatch();
    }

    /** Adds an end from a cell: a source, then its target. */
    public void add(IdColumn end) {
        batch.add(end);
        if (batch.isFull()) {
            group.add(batch);
            if (group.size() == BATCHES_IN_GROUP) {
                handOver();
            }
            batch = spare.isEmpty() ? ids.newBatch() : spare.remove();
        }
    }

    /** Numbers the ends so far, and ends the second thread. More may be added afterwards. */
    @Override
    public void close() {
        awaitHelper();
        group.add(batch);
        number(group);
        group.clear();
    }

    /** Moves the ends into arrays that have a place for each edge. */
    public void drainTo(int[] sources, int[] targets) {
        int end = 0;
        for (int[] numbers : pairs) {
            for (int number : numbers) {
                ((end & 1) == 0 ? sources : targets)[end++ >> 1] = number;
            }
        }
        pairs.clear();
    }

    private void handOver() {
        awaitHelper();
        handed = group;
        group = new ArrayList<>();
        helper = new Thread(this::numberHanded, "gnn4j-edge-ends");
        helper.start();
    }

    private void numberHanded() {
        try {
            number(handed);
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        }
    }

    /** Waits through an interrupt, since the helper is still writing to the table of ids. */
    private void awaitHelper() {
        boolean interrupted = false;
        while (helper != null) {
            try {
                helper.join();
                helper = null;
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        List<IdBatch> done = handed;
        Throwable thrown = failure;
        handed = List.of();
        failure = null;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw (RuntimeException) thrown;
        }
        spare.addAll(done);
    }

    private void number(List<IdBatch> batches) {
        for (IdBatch full : batches) {
            pairs.add(ids.numberAll(full));
        }
    }
}
