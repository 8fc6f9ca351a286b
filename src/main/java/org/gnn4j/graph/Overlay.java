package org.gnn4j.graph;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gnn4j.graph.encode.MatrixScaling;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.encode.RowWriter;
import org.gnn4j.graph.store.Remainder;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.support.Ranges;

/**
 * New nodes and edges laid over a graph, which is neither changed nor copied. A model gives the results that it would
 * on one graph built from both. Made by {@link GraphBuilder#buildOver}; immutable and thread-safe.
 *
 * <p>The graph's nodes keep their numbers, and the new ones follow.
 */
public final class Overlay extends GraphView {
    private final Graph base;

    /** The new nodes and edges, and blank rows for the old nodes that those edges touch. */
    final Graph added;

    /** Gives each of those nodes its row in {@link #added} and in {@link #patch}. */
    private final Numbering touched;

    /** The row of each new node. */
    private final int[] newRows;

    /** All edges of the touched nodes, old and new, in the unit of the base's weights. */
    private final CsrMatrix patch;

    private final float[] patchDegrees;

    /** Brings the mean weight back to 1. */
    private final float factor;

    Overlay(Graph base, Graph added) {
        this.base = base;
        this.added = added;
        this.touched = new Numbering(Math.addExact(base.nodeCount(), added.nodeCount()));
        int[] rows = new int[added.nodeCount()];
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            String id = added.id(row);
            if (base.contains(id)) {
                touched.add(base.indexOf(id));
            } else {
                touched.add(base.nodeCount() + count);
                rows[count++] = row;
            }
        }
        this.newRows = Arrays.copyOf(rows, count);
        this.patch = mergeEdges();
        this.patchDegrees = Edges.rowSums(patch);
        this.factor = (float) (1 / meanWeight());
    }

    private CsrMatrix mergeEdges() {
        boolean sums = base.edges.rule() != Repeats.MAX && (base.edges.weighted() || added.edges.weighted());
        RowWriter out = new RowWriter(added.nodeCount(), nodeCount());
        for (int row = 0; row < added.nodeCount(); row++) {
            Neighbours old = oldEdges(touched.node(row));
            int next = 0;

            for (Map.Entry<Integer, Double> edge : newEdges(row).entrySet()) {
                double weight = edge.getValue();
                for (; next < old.count() && old.node(next) <= edge.getKey(); next++) {
                    if (old.node(next) < edge.getKey()) {
                        out.put(old.node(next), old.weight(next));
                    } else {
                        weight = sums ? weight + old.weight(next) : Math.max(weight, old.weight(next));
                    }
                }
                out.put(edge.getKey(), weight);
            }
            for (; next < old.count(); next++) {
                out.put(old.node(next), old.weight(next));
            }
            out.endRow();
        }
        return out.toMatrix();
    }

    private Neighbours oldEdges(int node) {
        return isNew(node) ? new Neighbours(base.adjacency(), 0, 0, 1) : base.neighbours(node);
    }

    private SortedMap<Integer, Double> newEdges(int row) {
        SortedMap<Integer, Double> weights = new TreeMap<>();
        Neighbours edges = added.neighbours(row);
        for (int i = 0; i < edges.count(); i++) {
            weights.put(touched.node(edges.node(i)), edges.weight(i) * added.weightScale() / base.weightScale());
        }
        return weights;
    }

    /** The base's weights have the mean 1, so their sum is their count. */
    private double meanWeight() {
        double count = 2.0 * base.edgeCount() + patch.nonZeros(), sum = 2.0 * base.edgeCount();
        for (int row = 0; row < added.nodeCount(); row++) {
            int node = touched.node(row);
            count -= oldEdges(node).count();
            sum += (double) patchDegrees[row] - (isNew(node) ? 0 : base.degree(node));
        }
        return count == 0 ? 1 : sum / count;
    }

    /** Returns the new nodes, and the old ones that the new edges name. */
    public int[] touchedNodes() {
        return touched.nodes();
    }

    boolean touches(int node) {
        return addedRow(node) >= 0;
    }

    /** A node's row in {@link #added}, or -1. */
    int addedRow(int node) {
        return touched.numberOf(node);
    }

    /** All edges in arrays of their own. */
    Edges edges(Remainder all) {
        long ends = 2L * base.edgeCount()
                + patch.nonZeros()
                - Arrays.stream(touchedNodes())
                        .mapToLong(node -> oldEdges(node).count())
                        .sum();
        int size = Math.toIntExact(ends), again = base.edgeCount() + added.edgeCount() - size / 2;
        MergeCounts old = base.merged(), more = added.merged();
        MergeCounts merged = new MergeCounts(
                droppedLoops(),
                old.zeroWeights() + more.zeroWeights(),
                old.repeats() + more.repeats() + again,
                old.undeclaredNodes(),
                old.edgesToUndeclared());
        return Edges.copyOf(
                this, all, size, merged, (base.isWeighted() && base.edgeCount() > 0 ? base : added).edges.mirrored());
    }

    private boolean isNew(int node) {
        return node >= base.nodeCount();
    }

    @Override
    public int nodeCount() {
        return base.nodeCount() + newRows.length;
    }

    @Override
    public int indexOf(String id) {
        return added.contains(id) ? touched.node(added.indexOf(id)) : base.indexOf(id);
    }

    @Override
    public float degree(int node) {
        int row = touched.numberOf(node);
        return factor * (row < 0 ? base.degree(node) : patchDegrees[row]);
    }

    @Override
    public int droppedLoops() {
        return base.droppedLoops() + added.droppedLoops();
    }

    @Override
    public double weightUnit() {
        return base.edges.weighted() || added.edges.weighted() ? base.weightScale() / factor : 0;
    }

    @Override
    public Neighbours neighbours(int node) {
        int row = touched.numberOf(node);
        return row < 0 ? Neighbours.of(base.adjacency(), node, factor) : Neighbours.of(patch, row, factor);
    }

    /** An edge that the graph has already counts twice. */
    @Override
    public Map<Relation, Integer> relations() {
        Map<Relation, Integer> all = new LinkedHashMap<>(base.relations());
        added.relations().forEach((relation, count) -> all.merge(relation, count, Integer::sum));
        return all;
    }

    @Override
    public Map<Relation, int[]> neighboursByRelation(int node) {
        Map<Relation, int[]> all = new LinkedHashMap<>(isNew(node) ? Map.of() : base.neighboursByRelation(node));
        int row = touched.numberOf(node);
        if (row >= 0) {
            added.neighboursByRelation(row)
                    .forEach((relation, rows) -> all.put(
                            relation,
                            IntStream.concat(
                                            Arrays.stream(all.getOrDefault(relation, new int[0])),
                                            Arrays.stream(rows).map(touched::node))
                                    .sorted()
                                    .distinct()
                                    .toArray()));
        }
        return all;
    }

    @Override
    GraphView asVersion1() {
        boolean same = base.edges.summed() == null && added.edges.summed() == null;
        return same ? this : new Overlay(base.asVersion1(), added.asVersion1());
    }

    @Override
    public Graph base() {
        return base;
    }

    @Override
    Graph holderOf(int node) {
        return isNew(node) ? added : base;
    }

    @Override
    int rowOf(int node) {
        return isNew(node) ? newRows[node - base.nodeCount()] : node;
    }

    @Override
    Matrix features(MatrixScaling scaling, int[] nodes) {
        RowWriter out = new RowWriter(nodes.length, scaling.width());
        for (int node : nodes) {
            out.putRow(holderOf(node).features(), rowOf(node));
            out.endRow();
        }
        return scaling.apply(out.toMatrix(), Ranges.upTo(nodes.length));
    }

    @Override
    public String toString() {
        return "Overlay[" + newRows.length + " nodes and " + added.edgeCount() + " edges on " + base + "]";
    }
}
