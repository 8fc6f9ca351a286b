package org.gnn4j.io;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Collects the ends of edges as node numbers. For a long list, a second thread numbers one group of ids while the
 * caller reads the next. Groups are numbered in order, so the result is the same. The table of ids must be left alone
 * from {@link #add} to {@link #close}.
 */
final class EdgeEnds implements AutoCloseable {
    /** Enough work to be worth waking a thread for. */
    private static final int BATCHES_IN_GROUP = 64;

    private static final int MOST_GROUPS_WAITING = 4;

    private final IdTable ids;
    /** Sources and targets in turn, a batch at a time, so that nothing is copied as they grow. */
    private final List<int[]> pairs = new ArrayList<>();

    private final Deque<CompletableFuture<List<IdBatch>>> waiting = new ArrayDeque<>();
    private final Deque<IdBatch> spare = new ArrayDeque<>();
    private List<IdBatch> group = new ArrayList<>();
    private IdBatch batch;
    private ExecutorService helper;

    EdgeEnds(IdTable ids) {
        this.ids = ids;
        this.batch = ids.newBatch();
    }

    /** Adds an end from a cell: a source, then its target. */
    void add(IdColumn end) {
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
        try {
            while (!waiting.isEmpty()) {
                awaitOldest();
            }
        } finally {
            if (helper != null) {
                helper.shutdownNow();
                helper = null;
            }
        }
        group.add(batch);
        number(group).clear();
    }

    /** Moves the ends into arrays that have a place for each edge. */
    void drainTo(int[] sources, int[] targets) {
        int end = 0;
        for (int[] numbers : pairs) {
            for (int number : numbers) {
                ((end & 1) == 0 ? sources : targets)[end++ >> 1] = number;
            }
        }
        pairs.clear();
    }

    private void handOver() {
        if (helper == null) {
            helper = Executors.newSingleThreadExecutor();
        }
        List<IdBatch> full = group;
        group = new ArrayList<>();
        waiting.add(CompletableFuture.supplyAsync(() -> number(full), helper));
        if (waiting.size() > MOST_GROUPS_WAITING) {
            awaitOldest();
        }
    }

    private void awaitOldest() {
        try {
            spare.addAll(waiting.remove().join());
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) wrapped.getCause();
        }
    }

    private List<IdBatch> number(List<IdBatch> batches) {
        for (IdBatch full : batches) {
            pairs.add(ids.numberAll(full));
        }
        return batches;
    }
}
