package org.gnn4j.train.memory;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.pool.MatrixPool;

/** A pool that notes what a {@link DryRun} takes and gives back, to tell the peak for a graph of full size. */
final class Footprint extends MatrixPool {
    /** The usual collector gives an array of half this many floats or more whole regions of this size. */
    private static final double REGION = 1 << 18;

    /** A matrix that was taken, or with a sign of -1 given back. */
    private record Event(int rows, int stride, Growth growth, int sign) {}

    private final Map<Integer, Long> fullSizes;
    private final List<Event> events = new ArrayList<>();
    private final IdentityHashMap<float[], Event> lent = new IdentityHashMap<>();
    private final int usualWidth;
    private double otherBytes;
    // What the operations keep outside the pool.
    int bytesPerEdgeEnd;
    int sparseCopies;

    /** As in a pool of a usual shape, a layer of half this width or more takes this width. */
    Footprint(Map<Integer, Long> fullSizes, int usualWidth) {
        this.usualWidth = usualWidth;
        this.fullSizes = fullSizes;
    }

    @Override
    public DenseMatrix take(int rows, int columns, Growth growth) {
        DenseMatrix matrix = super.take(rows, columns, growth);
        Growth seen = fullSizes.containsKey(rows) ? growth : Growth.NONE;
        boolean isWidened = seen != Growth.NONE && 2 * matrix.stride() >= usualWidth;
        Event taken = new Event(rows, Math.max(matrix.stride(), isWidened ? usualWidth : 0), seen, 1);
        events.add(taken);
        lent.put(matrix.values(), taken);
        return matrix;
    }

    @Override
    public void give(DenseMatrix matrix) {
        Event taken = lent.remove(matrix.values());
        events.add(new Event(taken.rows, taken.stride, taken.growth, -1));
        super.give(matrix);
    }

    @Override
    public void note(int bytes, int copies) {
        bytesPerEdgeEnd += bytes;
        sparseCopies += copies;
    }

    /** The floats that an array of this length keeps from other uses. */
    static double inRegions(double length) {
        return length < REGION / 2 ? length : REGION * Math.ceil((length + 1) / REGION);
    }

    /** Adds what the whole graph needs outside the pool. */
    Footprint beside(double bytes) {
        otherBytes += bytes;
        return this;
    }

    /** The peak for this share of the graph; infinite if a matrix would not fit one array. */
    double bytes(double share) {
        double floats = 0, most = 0;
        for (Event event : events) {
            double rows = event.growth == Growth.NONE ? event.rows : share * fullSizes.get(event.rows);
            double length = rows * (event.growth == Growth.ROWS_AND_COLUMNS ? rows : event.stride);
            if (length > DenseMatrix.MAX_FLOATS) {
                return Double.POSITIVE_INFINITY;
            }
            floats += event.sign * inRegions(length);
            most = Math.max(most, floats);
        }
        return Float.BYTES * most + share * otherBytes;
    }
}
