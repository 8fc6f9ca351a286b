package org.gnn4j.matrix.pool;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.matrix.Buffers;
import org.gnn4j.matrix.DenseMatrix;

/** Lends out dense matrices and reuses their arrays, so that repeating a computation allocates none. Not thread-safe. */
public class MatrixPool implements Buffers {
    /** From this many floats on, an idle array is worth its memory to the collector. */
    private static final int LARGE = 1 << 20;

    private final List<Shelf> shelves = new ArrayList<>();
    private final int usualLength;
    private boolean roundsUp;
    private long bytes;

    /** Free arrays of one length. */
    private record Shelf(int length, List<float[]> free) {}

    /** An empty pool. */
    public MatrixPool() {
        this(0, 0);
    }

    /**
     * An empty pool in which a large matrix of nearly this shape gets an array of this shape, so that a few arrays serve
     * all. A collector that cannot move them could not reuse the gaps between arrays of several sizes.
     */
    public MatrixPool(int rows, int columns) {
        this.usualLength = DenseMatrix.fits(rows, columns) ? DenseMatrix.lengthFor(rows, columns) : 0;
    }

    /** An empty pool for shapes that vary a little, as those of batches do. Its arrays have up to a quarter to spare. */
    public static MatrixPool roomy() {
        MatrixPool pool = new MatrixPool();
        pool.roundsUp = true;
        return pool;
    }

    @Override
    public DenseMatrix take(int rows, int columns, Growth growth) {
        int length = DenseMatrix.lengthFor(rows, columns);
        for (int i = firstShelfFor(length); i < shelves.size() && shelves.get(i).length / 2 <= length; i++) {
            List<float[]> free = shelves.get(i).free;
            if (!free.isEmpty()) {
                // The array that came back last is the likeliest to be in cache.
                return DenseMatrix.over(free.remove(free.size() - 1), rows, columns);
            }
        }
        length = roundsUp ? (int) Math.min(DenseMatrix.MAX_FLOATS, length + length / 4L) : length;
        if (length >= LARGE) {
            length = usualLength / 2 <= length ? Math.max(length, usualLength) : length;
            dropOneReplacedBy(length);
        }
        bytes += (long) Float.BYTES * length;
        return DenseMatrix.over(new float[length], rows, columns);
    }

    /** Lets go of a free array whose uses a new one of this length can take over. */
    private void dropOneReplacedBy(int length) {
        for (int i = firstShelfFor(length) - 1; i >= 0 && shelves.get(i).length >= length / 2; i--) {
            List<float[]> free = shelves.get(i).free;
            if (!free.isEmpty()) {
                bytes -= (long) Float.BYTES * free.remove(0).length;
                return;
            }
        }
    }

    @Override
    public void give(DenseMatrix matrix) {
        int length = matrix.values().length, i = firstShelfFor(length);
        if (i == shelves.size() || shelves.get(i).length != length) {
            shelves.add(i, new Shelf(length, new ArrayList<>()));
        }
        shelves.get(i).free.add(matrix.values());
    }

    /** Lets go of the arrays that are not lent out. */
    public void clear() {
        for (Shelf shelf : shelves) {
            bytes -= (long) Float.BYTES * shelf.length * shelf.free.size();
        }
        shelves.clear();
    }

    /** The size of all its arrays, lent or free. */
    public long bytes() {
        return bytes;
    }

    private int firstShelfFor(int length) {
        int i = 0;
        while (i < shelves.size() && shelves.get(i).length < length) {
            i++;
        }
        return i;
    }
}
