package org.gnn4j.graph.propagate;

import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.encode.RowScatter;
import org.gnn4j.matrix.CsrMatrix;

/** Copies the edges of some nodes into a matrix whose rows and columns are in the order of a {@link Numbering}. */
final class LocalEdges {

    private final GraphView graph;
    private final Numbering numbering;

    /** This many leading nodes get all their edges, and the others only those to them. */
    private final int inner;

    private final int[] starts;
    private int[] columns;

    /** Null if the graph has none. */
    private float[] weights;

    LocalEdges(GraphView graph, Numbering numbering, int inner) {
        this.graph = graph;
        this.numbering = numbering;
        this.inner = inner;
        this.starts = rowStarts();
    }

    /** The edges, and a self-loop on each inner row. Call it once. */
    CsrMatrix edgesAndLoops() {
        if (inner == graph.nodeCount() && numbering.keepsOrder()) {
            copy();
        } else {
            scatter();
        }
        return CsrMatrix.wrap(numbering.size(), numbering.size(), starts, columns, weights);
    }

    private int[] rowStarts() {
        int size = numbering.size();
        int[] counts = new int[size + 1];
        for (int near = 0; near < inner; near++) {
            Neighbours edges = graph.neighbours(numbering.node(near));
            counts[near + 1] = edges.count() + 1;
            for (int i = 0; i < edges.count() && inner < size; i++) {
                int far = numbering.numberOf(edges.node(i));
                if (far >= inner) {
                    counts[far + 1]++;
                }
            }
        }
        RowScatter.countsToStarts(counts);
        return counts;
    }

    /** All nodes in their own order need no renumbering, so their edges are copied in one sweep. */
    private void copy() {
        columns = new int[starts[inner]];
        weights = graph.isWeighted() ? new float[columns.length] : null;
        for (int node = 0; node < inner; node++) {
            Neighbours edges = graph.neighbours(node);
            int start = starts[node], lower = 0;
            for (int i = 0; i < edges.count(); i++) {
                int isHigher = (node - edges.node(i)) >>> 31;
                put(start + i + isHigher, edges.node(i), edges.weight(i));
                lower += 1 - isHigher;
            }
            columns[start + lower] = node;
        }
    }

    /** Writes each edge into the row of its far end, which leaves every row sorted without sorting it. */
    private void scatter() {
        RowScatter filed = new RowScatter(starts, graph.isWeighted());
        int[] far = {};
        for (int near = 0; near < inner; near++) {
            filed.add(near, near, 0);
            Neighbours edges = graph.neighbours(numbering.node(near));
            far = far.length < edges.count() ? new int[edges.count()] : far;
            // In a loop of their own, these scattered reads wait for memory side by side.
            for (int i = 0; i < edges.count(); i++) {
                far[i] = numbering.numberOf(edges.node(i));
            }
            for (int i = 0; i < edges.count(); i++) {
                filed.add(far[i], near, edges.weight(i));
            }
        }
        int[] next = filed.finish();
        columns = filed.columns;
        weights = filed.weights;
        for (int outer = inner; outer < numbering.size(); outer++) {
            for (int p = starts[outer]; p < starts[outer + 1]; p++) {
                put(next[columns[p]]++, outer, weights == null ? 1 : weights[p]);
            }
        }
    }

    private void put(int slot, int column, float weight) {
        columns[slot] = column;
        if (weights != null) {
            weights[slot] = weight;
        }
    }
}
