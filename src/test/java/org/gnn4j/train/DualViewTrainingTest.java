package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Loss;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.SelfSupervision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DualViewTrainingTest {
    private static final int WIDTH = 16;
    private static final Graph GRAPH = Communities.of(150, 400, 30, true);
    private static final Architecture SMALL = DualView.paper().with("hidden", WIDTH);

    private static DenseMatrix vectors(Trainer trainer, Graph graph) {
        try (Workers workers = trainer.workers()) {
            return (DenseMatrix)
                    trainer.fitEncoder(graph).encoder().embed(graph, workers).matrix();
        }
    }

    @Test
    void theLossIsItsWeightedTermsAndFalls() {
        List<Epoch> epochs =
                Trainer.of(SMALL.with("epochs", 100)).fitEncoder(GRAPH).epochs();
        for (Epoch epoch : epochs) {
            Map<String, Double> terms = epoch.lossTerms();
            assertEquals(
                    10 * terms.get("distance") + 10 * terms.get("variance") + 0.01 * terms.get("decorrelation"),
                    epoch.loss(),
                    1e-4);
        }
        assertTrue(sum(10, i -> epochs.get(90 + i).loss())
                < 0.7 * sum(10, i -> epochs.get(i).loss()));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, false", "0.2, 0, true", "0, 0.2, true"})
    void eitherAugmentationMakesTheViewsDiffer(double maskFeatures, double dropEdge, boolean differ) {
        Architecture model =
                SMALL.with("epochs", 1).with("maskFeatures", maskFeatures).with("dropEdge", dropEdge);
        double distance =
                Trainer.of(model).fitEncoder(GRAPH).epochs().get(0).lossTerms().get("distance");
        assertEquals(differ, distance > 0, "distance " + distance);
    }

    @Test
    void theProjectorStartsWithAMeanDeviationOfOne() {
        Encoder encoder = Trainer.of(SMALL.with("epochs", 0)).fitEncoder(GRAPH).encoder();
        Matrix y = encoder.embed(GRAPH).matrix();
        DenseMatrix zeta1 = encoder.weight("zeta1"), zeta2 = encoder.weight("zeta2");
        DenseMatrix r = dense(150, WIDTH, (i, j) -> Math.max(0, sum(WIDTH, k -> y.get(i, k) * zeta1.get(k, j))));
        DenseMatrix z = dense(150, WIDTH, (i, j) -> sum(WIDTH, k -> r.get(i, k) * zeta2.get(k, j)));
        double deviations = sum(WIDTH, j -> {
            double mean = sum(150, i -> z.get(i, j)) / 150;
            return Math.sqrt(sum(150, i -> Math.pow(z.get(i, j) - mean, 2)) / 149);
        });
        assertEquals(1, deviations / WIDTH, 1e-4);
    }

    @Test
    void anEncoderEmbedsAnotherGraph() {
        Graph pair =
                Graph.builder().node("a", 1, 0).node("b", 0, 2).edge("a", "b").build();
        Graph larger = Graph.builder()
                .node("c", 3, 3)
                .node("b", 0, 2)
                .node("a", 1, 0)
                .edge("a", "b")
                .build();
        Encoder encoder = Trainer.of(SMALL.with("epochs", 2)).fitEncoder(pair).encoder();
        assertArrayEquals(encoder.embed(pair).vector("a"), encoder.embed(larger).vector("a"), 1e-6f);
    }

    @Test
    void nodesThatAreAllAlikeGiveACollapseAndNoNaN() {
        Graph alike = Graph.builder(40).features(dense(40, 3, (i, j) -> 1)).build();
        Embeddings embeddings =
                Trainer.of(SMALL.with("epochs", 5)).fitEncoder(alike).encoder().embed(alike);
        assertTrue(embeddings.isCollapsed());
        assertClose((i, j) -> embeddings.matrix().get(0, j), embeddings.matrix(), 1e-5);
    }

    @Test
    void eachKindOfModelIsRefusedByTheOtherFit() {
        assertRefused("cannot train an encoder", () -> Trainer.of(Gcn.paper()).fitEncoder(GRAPH));
        assertRefused("learns embeddings", () -> Trainer.of(SMALL).fit(GRAPH, Split.stratified(GRAPH, 0.6, 0.2, 1)));
    }

    @Test
    void memoryIsLinearInTheNodes() {
        long small = poolBytes(2000), large = poolBytes(16_000);
        assertTrue(large <= 8 * small, small + " bytes grew to " + large);
        assertTrue(large <= 10L * 16_000 * WIDTH * Float.BYTES, "more than ten layers' worth: " + large);
    }

    private static long poolBytes(int nodes) {
        Graph graph = Communities.of(nodes, 3 * nodes, 30, true);
        MatrixPool pool = new MatrixPool();
        Tape tape = Tape.forTraining(Workers.serial(), pool);
        Loss loss = ((SelfSupervised) SMALL)
                .loss(Contexts.whole(new Network(SMALL, new SelfSupervision(), graph, 0), graph, tape));
        for (int epoch = 0; epoch < 3; epoch++) {
            tape.forward(epoch, loss.tensors());
            tape.backward(loss.total());
        }
        return pool.bytes();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oneSeedGivesTheSameBitsOnAnyThreads(boolean sparse) {
        Graph graph = Communities.of(3000, 9000, 60, sparse);
        Trainer trainer = Trainer.of(SMALL.with("hidden", 96).with("epochs", 2));
        DenseMatrix serial = vectors(trainer.threads(1), graph);
        assertSameBits(serial, vectors(trainer.threads(2), graph));
        assertSameBits(serial, vectors(trainer.threads(8), graph));
    }
}
