package org.gnn4j.graph.propagate;

import org.gnn4j.graph.Neighbours;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;

/** The normalised adjacency after DropEdge. An edge's draw is keyed by its ends' numbers in the whole graph. */
final class ThinnedAdjacency extends GraphOperator {

    private final float rate;
    private final int stream;
    private final float[] scales;
    private final int[] starts;
    private final int[] columns;
    private final float[] values;
    private CsrMatrix drawn;
    private long drawnSeed;

    ThinnedAdjacency(Neighbourhood around, double rate, int stream) {
        super(around);
        this.rate = (float) rate;
        this.stream = stream;
        this.scales = new float[around.nodes.length];
        this.starts = new int[around.nodes.length + 1];
        this.columns = new int[around.edges().nonZeros()];
        this.values = new float[columns.length];
    }

    @Override
    public CsrMatrix matrix(long seed) {
        if (drawn == null || seed != drawnSeed) {
            drawn = draw(Noise.key(seed, stream));
            drawnSeed = seed;
        }
        return drawn;
    }

    private CsrMatrix draw(long seed) {
        int[] nodes = around.nodes;
        for (int row = 0; row < nodes.length; row++) {
            scales[row] = NormalisedAdjacency.scale(survivingDegree(seed, nodes[row]) + 1);
        }
        CsrMatrix edges = around.edges();
        int next = 0;
        for (int row = 0; row < nodes.length; row++) {
            for (int p = edges.rowStart(row), end = edges.rowEnd(row); p < end; p++) {
                int column = edges.columnAt(p);
                columns[next] = column;
                values[next] = (column == row ? 1 : edges.valueAt(p)) * (scales[row] * scales[column]);
                next += column == row ? 1 : survives(seed, nodes[row], nodes[column]);
            }
            starts[row + 1] = next;
        }
        return CsrMatrix.wrap(nodes.length, nodes.length, starts, columns, values);
    }

    /** Counted on the whole graph, since an outer node has edges that leave the neighbourhood. */
    private float survivingDegree(long seed, int node) {
        if (fansOut()) {
            return (1 - rate) * around.graph.degree(node); // Counting would cost what the sample saves.
        }
        Neighbours edges = around.graph.neighbours(node);
        float degree = 0;
        for (int i = 0; i < edges.count(); i++) {
            degree += survives(seed, node, edges.node(i)) * edges.weight(i);
        }
        return degree;
    }

    /** 1 or 0, from a sign bit: a branch on a coin could not be predicted. */
    private int survives(long seed, int a, int b) {
        float draw = Noise.uniform(Noise.key(seed, Math.min(a, b), Math.max(a, b)));
        return ~Float.floatToRawIntBits(draw - rate) >>> 31;
    }

    @Override
    public int bytesPerEntry() {
        return Integer.BYTES + Float.BYTES;
    }

    @Override
    public boolean isRandom() {
        return true;
    }
}
