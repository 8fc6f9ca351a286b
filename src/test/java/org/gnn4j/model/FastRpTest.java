package org.gnn4j.model;

import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.Structure;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;

class FastRpTest {
    private static final int WIDTH = 6;

    private static Embeddings embed(Trainer trainer, Graph graph) {
        return trainer.fitEncoder(graph).encoder().embed(graph);
    }

    @Test
    void followsItsEquation() {
        Graph graph = Communities.of(30, 40, 5, false);
        Encoder encoder = Trainer.of(FastRp.defaults().with(Map.of("hidden", WIDTH, "steps", 3, "ownWeight", 0.3)))
                .fitEncoder(graph)
                .encoder();
        Matrix x = encoder.encoding().encode(graph, graph.nodes()), r = encoder.weight("r");
        double[][] own = new double[30][WIDTH];
        for (int node = 0; node < 30; node++) {
            for (int i = 0; i < x.columns() * WIDTH; i++) {
                own[node][i % WIDTH] += x.get(node, i / WIDTH) * r.get(i / WIDTH, i % WIDTH);
            }
        }
        double[][] second = mean(graph, mean(graph, own)), third = mean(graph, second);
        Matrix vectors = encoder.embed(graph).matrix();
        for (int column = 0; column < WIDTH; column++) {
            double[] y = new double[30];
            for (int node = 0; node < 30; node++) {
                y[node] = unit(second[node], column) + unit(third[node], column) + 0.3 * unit(own[node], column);
            }
            double mu = Arrays.stream(y).average().orElseThrow();
            for (int node = 0; node < 30; node++) {
                assertEquals(y[node] - mu, vectors.get(node, column), 1e-5);
            }
        }
    }

    private static double[][] mean(Graph graph, double[][] rows) {
        double[][] means = new double[rows.length][WIDTH];
        for (int node = 0; node < rows.length; node++) {
            for (int i = 0; i < rows.length * WIDTH; i++) {
                double weight = graph.adjacency().get(node, i / WIDTH);
                means[node][i % WIDTH] += weight == 0 ? 0 : weight / graph.degree(node) * rows[i / WIDTH][i % WIDTH];
            }
        }
        return means;
    }

    private static double unit(double[] row, int column) {
        double length = Math.sqrt(Arrays.stream(row).map(value -> value * value).sum());
        return length == 0 ? 0 : row[column] / length;
    }

    /** Synthetic: 120 buyers and 60 items, in three groups by their numbers, with one column of noise. */
    private static Graph shop(boolean reversed) {
        SplittableRandom random = new SplittableRandom(1);
        GraphBuilder builder = Graph.builder();
        for (int i = 0; i < 180; i++) {
            int node = reversed ? 179 - i : i;
            builder.row("n" + node, Map.of("noise", node * node % 7)).type("n" + node, node < 120 ? "buyer" : "item");
        }
        for (int edge = 0; edge < 600; edge++) {
            int buyer = edge % 120, group = random.nextInt(10) == 0 ? random.nextInt(3) : buyer % 3;
            builder.edge("n" + buyer, "n" + (120 + 3 * random.nextInt(20) + group));
        }
        return builder.build();
    }

    @Test
    void theNearestOfATypeAreOfOneGroup() {
        Graph graph = shop(false);
        Embeddings embeddings = embed(Trainer.of(Architectures.encoderFor(graph)), graph);
        long same = IntStream.range(0, 120)
                .mapToLong(buyer -> embeddings.nearest("n" + buyer, 10, node -> node < 120).stream()
                        .filter(near -> graph.indexOf(near.id()) % 3 == buyer % 3)
                        .count())
                .sum();
        assertTrue(same > 0.9 * 1200, same + " of 1200");
        assertFalse(embeddings.isCrowded());
    }

    @Test
    void aVectorFollowsTheIdAndNotThePosition() {
        Trainer trainer = Trainer.of(FastRp.defaults().with("hidden", WIDTH));
        Embeddings forwards = embed(trainer, shop(false)), backwards = embed(trainer, shop(true));
        for (int node = 0; node < 180; node++) {
            assertArrayEquals(forwards.vector("n" + node), backwards.vector("n" + node), 1e-4f);
        }
    }

    @Test
    void neitherThreadsNorBatchesChangeABit() {
        Graph graph = Communities.of(3000, 9000, 3, false);
        Trainer trainer = Trainer.of(FastRp.defaults().with("hidden", 32));
        assertSameBits((DenseMatrix) embed(trainer.threads(1), graph).matrix(), (DenseMatrix)
                embed(trainer.threads(3).batches(4), graph).matrix());
    }

    @Test
    void theDefaultGoesByFeaturesAndTypes() {
        assertEquals(DualView.defaults(), Architectures.encoderFor(Communities.of(60, 150, 5, false)));
        assertInstanceOf(FastRp.class, Architectures.encoderFor(Communities.of(60, 150, 4, false)));
        assertInstanceOf(FastRp.class, Architectures.encoderFor(Graph.builder(9).build()));
        assertEquals(DualView.defaults(), Architectures.encoderFor(ring(1)));
        assertEquals(
                Structure.AUTO,
                assertInstanceOf(FastRp.class, Architectures.encoderFor(ring(20)))
                        .structure());
    }

    /** Each of its 100 nodes has five features, and this many are of a second type. */
    private static Graph ring(int others) {
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < 100; node++) {
            builder.node("n" + node, 1, 2, 3, 4, node)
                    .type("n" + node, node % 5 == 0 && node < 5 * others ? "b" : "a")
                    .edge("n" + node, "n" + (node + 1) % 100);
        }
        return builder.build();
    }

    @Test
    void aDenserGraphGetsFewerSteps() {
        assertEquals(
                5, Architectures.encoderFor(Communities.of(900, 1500, 1, false)).hops());
        assertEquals(
                2,
                Architectures.encoderFor(Communities.of(900, 15_000, 1, false)).hops());
    }
}
