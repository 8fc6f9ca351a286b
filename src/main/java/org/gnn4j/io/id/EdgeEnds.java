package org.gnn4j.io.id;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.encode.Parts;
import org.gnn4j.io.text.TableReader;
import org.gnn4j.matrix.Workers;

/** Collects the ends of edges as node numbers. */
public final class EdgeEnds {
    /** A block this long is too large for the collector to move, and with its header fills whole regions. */
    private static final int MOST_IN_BLOCK = (1 << 20) - 8;

    private final IdNumbers ids;

    /** Sources and targets in turn, in blocks, so that nothing is copied as they grow. */
    private final List<int[]> blocks = new ArrayList<>();

    private final int[] numbers = new int[IdBatch.CAPACITY];
    private int[] block = new int[0];
    private int filled;

    public EdgeEnds(IdNumbers ids) {
        this.ids = ids;
    }

    /** Ends that have no numbers yet. Each thread can fill one of its own. */
    public final class Pending {
        private final List<IdBatch> batches = new ArrayList<>(List.of(ids.newBatch()));
        private IdBatch batch = batches.get(0);
        private int used = 1;

        /** Adds an end from a cell: a source, then its target. */
        public void add(IdColumn end) {
            batch.add(end);
            makeRoom();
        }

        /** Adds the edges of {@link TableReader#nextPairs}, and returns how many. */
        public int addPairs(TableReader table) {
            int ends = 0;
            do {
                ends += batch.addPairs(table);
            } while (makeRoom());
            return ends / 2;
        }

        /** Moves on to another batch if this one is full, and tells whether it did. */
        private boolean makeRoom() {
            if (!batch.isFull()) {
                return false;
            }
            if (used == batches.size()) {
                batches.add(ids.newBatch());
            }
            batch = batches.get(used++);
            return true;
        }

        /** Numbers these ends, and moves them behind all others. For one thread at a time. */
        public void handIn() {
            for (IdBatch full : batches.subList(0, used)) {
                append(ids.numberAll(full, numbers));
            }
            batch = batches.get(0);
            used = 1;
        }
    }

    private void append(int size) {
        for (int from = 0; from < size; ) {
            if (filled == block.length) {
                block = new int[Math.min(MOST_IN_BLOCK, 8 * block.length + IdBatch.CAPACITY)];
                blocks.add(block);
                filled = 0;
            }
            int count = Math.min(size - from, block.length - filled);
            System.arraycopy(numbers, from, block, filled, count);
            from += count;
            filled += count;
        }
    }

    /** Moves the ends into arrays that have a place for each edge. */
    public void drainTo(int[] sources, int[] targets, Workers workers) {
        int[] starts = new int[blocks.size() + 1];
        for (int i = 0; i < blocks.size(); i++) {
            starts[i + 1] = Math.min(sources.length, starts[i] + blocks.get(i).length / 2);
        }
        Parts.each(sources.length < MOST_IN_BLOCK ? Workers.serial() : workers, blocks.size(), i -> {
            int[] ends = blocks.get(i);
            for (int edge = starts[i], at = 0; edge < starts[i + 1]; edge++, at += 2) {
                sources[edge] = ends[at];
                targets[edge] = ends[at + 1];
            }
        });
        blocks.clear();
    }
}
