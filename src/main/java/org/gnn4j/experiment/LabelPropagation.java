package org.gnn4j.experiment;

import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.task.LabelCounts;

/**
 * The harmonic functions of Zhu, Ghahramani and Lafferty, <i>Semi-Supervised Learning Using Gaussian Fields and Harmonic
 * Functions</i>. It reads no features, and so shows what the edges and the training labels alone can tell.
 *
 * <pre>
 * F ← D^-1 A F,   with each training node's row held at its label
 * </pre>
 */
public final class LabelPropagation {
    private static final int MAX_STEPS = 1000;

    /** The steps end when no score moves further than this. */
    private static final float SETTLED = 1e-6f;

    private final Graph graph;
    private final DenseMatrix scores;
    private final int commonest;

    private LabelPropagation(Graph graph, DenseMatrix scores, int commonest) {
        this.graph = graph;
        this.scores = scores;
        this.commonest = commonest;
    }

    /** The share of the test nodes that get their own label. */
    public static double testAccuracy(Graph graph, Split split, Workers workers) {
        return of(graph, split, workers).accuracy(split.test());
    }

    /** Spreads the labels of the split's training nodes, and reads no other. */
    public static LabelPropagation of(Graph graph, Split split, Workers workers) {
        split.requireFits(graph);
        int[] train = split.train();
        int commonest = LabelCounts.of(graph, train).commonest();
        DenseMatrix scores =
                DenseMatrix.zeros(graph.nodeCount(), graph.classNames().size());
        DenseMatrix next = scores.copy();
        for (int node : train) {
            scores.set(node, graph.label(node), 1);
        }
        CsrMatrix walk = randomWalk(graph);
        for (int step = 0; step < MAX_STEPS && differ(scores, next); step++) {
            Products.multiply(workers, walk, scores, next);
            for (int node : train) {
                next.setRow(node, scores.values(), scores.offset(node));
            }
            DenseMatrix last = scores;
            scores = next;
            next = last;
        }
        return new LabelPropagation(graph, scores, commonest);
    }

    private static CsrMatrix randomWalk(Graph graph) {
        CsrMatrix edges = graph.adjacency();
        float[] chances = new float[edges.nonZeros()];
        for (int node = 0; node < edges.rows(); node++) {
            for (int entry = edges.rowStart(node); entry < edges.rowEnd(node); entry++) {
                chances[entry] = edges.valueAt(entry) / graph.degree(node);
            }
        }
        return edges.withValues(chances);
    }

    private static boolean differ(DenseMatrix a, DenseMatrix b) {
        float[] first = a.values(), second = b.values();
        for (int i = 0; i < first.length; i++) {
            if (Math.abs(first[i] - second[i]) > SETTLED) {
                return true;
            }
        }
        return false;
    }

    /** For each class, the probability that the first training node on a random walk from this node is of that class. */
    public float[] scores(int node) {
        return scores.row(node);
    }

    /** The class of the highest score. A node that no label reaches gets the commonest class of the training nodes. */
    public int label(int node) {
        int best = commonest;
        for (int label = 0; label < scores.columns(); label++) {
            best = scores.get(node, label) > scores.get(node, best) ? label : best;
        }
        return best;
    }

    /** The share of these nodes that get their own label; NaN without nodes. */
    public double accuracy(int[] nodes) {
        int right = 0;
        for (int node : nodes) {
            right += label(node) == graph.label(node) ? 1 : 0;
        }
        return (double) right / nodes.length;
    }
}
