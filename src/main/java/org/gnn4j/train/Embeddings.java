package org.gnn4j.train;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;

/** A vector for each node of a graph. Immutable and thread-safe. */
public final class Embeddings {
    /** Above this cosine, two vectors count as nearly equal. */
    public static final double NEARLY_EQUAL = 0.997;

    /** Below this share of the vectors' energy, their differences are of the size of rounding errors. */
    private static final double LEAST_VARIATION = 1e-8;

    /** Above this share of the variance on one line, the vectors tell nodes apart by a single number. */
    private static final double MOST_ON_ONE_LINE = 0.99;

    /** The most nodes that {@link #isCollapsed} and {@link #isCrowded} look at. */
    private static final int SAMPLE = 1024;

    private final Graph graph;
    private final DenseMatrix vectors;
    private final List<String> notes;

    /** A node, and the cosine of its vector with another's. */
    public record Neighbour(String id, double cosine) {}

    Embeddings(Graph graph, DenseMatrix vectors, List<String> notes) {
        this.notes = notes;
        this.graph = graph;
        this.vectors = vectors;
    }

    /** The model's {@linkplain TrainedModel#notes notes} on the graph; none if all is as in training. */
    public List<String> notes() {
        return notes;
    }

    /** The graph that was embedded. */
    public Graph graph() {
        return graph;
    }

    public int dimension() {
        return vectors.columns();
    }

    /** A copy of the vector of the node with this id. */
    public float[] vector(String id) {
        return vectors.row(graph.indexOf(id));
    }

    /** All vectors, in the order of the graph's nodes. Shared, so do not write to it. */
    public Matrix matrix() {
        return vectors;
    }

    /** Up to {@code count} other nodes, from the highest cosine down. A vector of zeros has cosine 0 with all. */
    public List<Neighbour> nearest(String id, int count) {
        return nearest(id, count, node -> true);
    }

    /** The same among the nodes whose numbers pass a test, such as {@code node -> graph.nodeType(node).equals("film")}. */
    public List<Neighbour> nearest(String id, int count, IntPredicate among) {
        if (count < 0) {
            throw new IllegalArgumentException("the count is " + count + "; expected at least 0");
        }
        int query = graph.indexOf(id);
        double queryLength = Math.sqrt(dot(query, query));
        double[] cosines = new double[vectors.rows()];
        Comparator<Integer> worstFirst =
                Comparator.<Integer>comparingDouble(node -> cosines[node]).thenComparing(Comparator.reverseOrder());
        PriorityQueue<Integer> best = new PriorityQueue<>(worstFirst);
        for (int node = 0; node < cosines.length && count > 0; node++) {
            if (node == query || !among.test(node)) {
                continue;
            }
            double lengths = queryLength * Math.sqrt(dot(node, node));
            cosines[node] = lengths == 0 ? 0 : Math.max(-1, Math.min(1, dot(query, node) / lengths));
            if (best.size() < count || cosines[node] > cosines[best.element()]) {
                best.add(node);
            }
            if (best.size() > count) {
                best.remove();
            }
        }
        return best.stream()
                .sorted(worstFirst.reversed())
                .map(node -> new Neighbour(graph.id(node), cosines[node]))
                .toList();
    }

    /** Whether the vectors have all but shrunk to one point or one line, so that they say little about the nodes. */
    public boolean isCollapsed() {
        DenseMatrix sample = vectors.copyRows(sample(vectors.rows()));
        Workers workers = Workers.serial();
        double energy = Reductions.dot(workers, sample, sample) / sample.rows();
        if (energy == 0) {
            return true;
        }
        Tape tape = Tape.forInference(workers);
        Tensor covariance = tape.constant(sample).times(1 / Math.sqrt(energy)).covariance();
        Tensor variance = covariance.diagonal().sum(),
                squares = covariance.square().sum();
        tape.forward(0, variance, squares);
        // The root of the summed squares is at least the largest eigenvalue, and close to it when that dominates.
        double total = variance.value().get(0, 0),
                largest = Math.sqrt(squares.value().get(0, 0));
        return total < LEAST_VARIATION || (dimension() > 1 && largest > MOST_ON_ONE_LINE * total);
    }

    /** Whether over a quarter of a sample of the nodes are {@linkplain #NEARLY_EQUAL nearly equal} to another in it. */
    public boolean isCrowded() {
        int[] sample = sample(vectors.rows());
        double[] lengths = IntStream.of(sample)
                .mapToDouble(node -> Math.sqrt(dot(node, node)))
                .toArray();
        long crowded = IntStream.range(0, sample.length)
                .filter(i -> IntStream.range(0, sample.length)
                        .anyMatch(j -> j != i && dot(sample[i], sample[j]) > NEARLY_EQUAL * lengths[i] * lengths[j]))
                .count();
        return 4 * crowded > sample.length;
    }

    static int[] sample(int nodes) {
        int count = Math.min(SAMPLE, nodes);
        return IntStream.range(0, count)
                .map(i -> (int) ((long) i * nodes / count))
                .toArray();
    }

    private double dot(int a, int b) {
        return Kernels.active()
                .dot(vectors.values(), vectors.offset(a), vectors.values(), vectors.offset(b), vectors.stride());
    }

    @Override
    public String toString() {
        return "embeddings of " + graph.nodeCount() + " nodes, " + dimension() + " wide";
    }
}
