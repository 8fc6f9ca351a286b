package org.gnn4j.graph.propagate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;

/**
 * Draws a neighbourhood of bounded size. Each node keeps some of its edges, weighted up to stand for all, and degrees stay
 * those of the whole graph. So a sum over neighbours is about as large as it is there.
 */
public final class NeighbourSampler {
    /** Within a part, a node keeps at most this many edges. */
    private static final int FAN_OUT_IN_PART = 32;

    private final GraphView graph;
    private final long seed;

    /** The nodes that may be drawn; null for all. */
    private final BitSet members;

    private final Numbering numbering;
    private int[] starts = new int[1];

    /** Row after row: a column in the upper half, and the bits of its weight in the lower. */
    private long[] entries = new long[64];

    /** The edges of one node that lead to members. */
    private int[] allowed = {};

    private NeighbourSampler(GraphView graph, BitSet members, long seed) {
        this.graph = graph;
        this.members = members;
        this.seed = seed;
        this.numbering = new Numbering(graph.nodeCount());
    }

    /** As in GraphSAGE: the targets keep up to {@code fanOuts[0]} neighbours each, the nodes that those add {@code fanOuts[1]}, and so on. */
    public static Neighbourhood around(GraphView graph, int[] targets, int[] fanOuts, long seed) {
        return new NeighbourSampler(graph, null, seed).draw(targets, fanOuts.length, hop -> fanOuts[hop]);
    }

    /** What the targets reach within a part, which holds them, and within a halo of up to this many more nodes. */
    public static Neighbourhood within(GraphView graph, int[] targets, int[] part, int halo, int hops, long seed) {
        BitSet members = new BitSet(graph.nodeCount());
        Arrays.stream(part).forEach(members::set);
        // If the targets' neighbours leave room, those of all members fill it.
        for (int round = 0, most = part.length + halo; round < 2 && members.cardinality() < most; round++) {
            addHalo(graph, round == 0 ? targets : members.stream().toArray(), most - members.cardinality(), members);
        }
        return new NeighbourSampler(graph, members, seed).draw(targets, hops, hop -> FAN_OUT_IN_PART);
    }

    /** Adds the outside nodes with most pull: the sum, over the targets, of the share of their degree that leads there. */
    private static void addHalo(GraphView graph, int[] targets, int most, BitSet members) {
        Numbering outside = new Numbering(graph.nodeCount());
        float[] pulls = new float[64];
        for (int target : targets) {
            Neighbours edges = graph.neighbours(target);
            for (int i = 0; i < edges.count(); i++) {
                if (!members.get(edges.node(i))) {
                    if (outside.add(edges.node(i)) && outside.size() > pulls.length) {
                        pulls = Arrays.copyOf(pulls, 2 * pulls.length);
                    }
                    pulls[outside.numberOf(edges.node(i))] += edges.weight(i) / graph.degree(target);
                }
            }
        }
        float[] found = pulls;
        // The bits of positive floats sort as the floats do.
        outside.sortFrom(0, node -> -Float.floatToIntBits(found[outside.numberOf(node)]));
        Arrays.stream(outside.nodes()).limit(most).forEach(members::set);
    }

    private Neighbourhood draw(int[] targets, int hops, IntUnaryOperator fanOut) {
        Arrays.stream(targets).forEach(numbering::add);
        int inner = 0;
        for (int hop = 0; hop < hops && inner < numbering.size(); hop++) {
            int end = numbering.size();
            drawLevel(inner, end, fanOut.applyAsInt(hop));
            inner = end;
        }
        return new Neighbourhood(Neighbourhood.Kind.SAMPLED, graph, numbering, targets.length, inner, toMatrix(inner));
    }

    /** Drawing and numbering are loops of their own, so that their scattered reads wait for memory side by side. */
    private void drawLevel(int from, int to, int fanOut) {
        starts = Arrays.copyOf(starts, to + 1);
        for (int row = from; row < to; row++) {
            starts[row + 1] = drawEdges(numbering.node(row), fanOut, starts[row]);
        }
        for (int p = starts[from]; p < starts[to]; p++) {
            int node = (int) (entries[p] >> Integer.SIZE);
            numbering.add(node);
            entries[p] += (long) (numbering.numberOf(node) - node) << Integer.SIZE;
        }
        for (int row = from; row < to; row++) {
            Arrays.sort(entries, starts[row], starts[row + 1]);
        }
    }

    /** Takes evenly spaced edges from a random start, which gives each the same chance and none twice. */
    private int drawEdges(int node, int fanOut, int start) {
        Neighbours all = graph.neighbours(node);
        int choices = members == null ? all.count() : findAllowed(all), count = Math.min(fanOut, choices);
        entries =
                start + count < entries.length ? entries : Arrays.copyOf(entries, Math.multiplyExact(2, start + count));
        long offset = count == 0 ? 0 : Math.floorMod(Noise.key(seed, node), choices);
        for (int i = 0; i < count; i++) {
            int choice = (int) (((long) i * choices + offset) / count),
                    edge = members == null ? choice : allowed[choice];
            entries[start + i] = ((long) all.node(edge) << Integer.SIZE)
                    | Float.floatToRawIntBits(all.weight(edge) * all.count() / count);
        }
        entries[start + count] = (long) node << Integer.SIZE;
        return start + count + 1;
    }

    private int findAllowed(Neighbours all) {
        allowed = allowed.length < all.count() ? new int[2 * all.count()] : allowed;
        int count = 0;
        for (int edge = 0; edge < all.count(); edge++) {
            allowed[count] = edge;
            count += members.get(all.node(edge)) ? 1 : 0;
        }
        return count;
    }

    private CsrMatrix toMatrix(int inner) {
        int size = numbering.size();
        int[] allStarts = Arrays.copyOf(starts, size + 1), columns = new int[starts[inner]];
        Arrays.fill(allStarts, inner + 1, size + 1, columns.length);
        float[] weights = new float[columns.length];
        for (int p = 0; p < columns.length; p++) {
            columns[p] = (int) (entries[p] >> Integer.SIZE);
            weights[p] = Float.intBitsToFloat((int) entries[p]);
        }
        return CsrMatrix.wrap(size, size, allStarts, columns, weights);
    }
}
