package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.Repeats;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Preset;
import org.gnn4j.model.Sage;
import org.gnn4j.model.Sign;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Refusals;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.WholeGraphRunner;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.SelfSupervision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On a graph just large enough to be set up once, in its own order. */
class LargeGraphTest {
    private static final Graph GRAPH = Communities.of(30_000, 2_100_000, 12, false);
    private static final Split SPLIT = Split.stratified(GRAPH, 0.1, 0.1, 1);
    private static final Architecture DEEP = DynamicDeep.defaults().with("layers", 32);

    private static final class Planned extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Plan plan;

        Planned(Plan plan) {
            this.plan = plan;
        }
    }

    private static Plan plan(Trainer trainer) {
        return plan(trainer, GRAPH, SPLIT);
    }

    private static Plan plan(Trainer trainer, Graph graph, Split split) {
        Trainer planning = trainer.onPlan(plan -> {
            throw new Planned(plan);
        });
        return assertThrows(Planned.class, () -> planning.fit(graph, split)).plan;
    }

    @Test
    void itsScoresAreThoseOfAnOrdinaryPrediction() {
        Architecture model = TwoOrder.paper().with(Map.of("epochs", 2, "scaling", "auto"));
        assertTrue(WholeGraphRunner.sharesInputs(new Job(
                Workers.serial(), new Network(model, Contexts.classes(3), GRAPH, 0), new SelfSupervision(), GRAPH)));
        Training training = Trainer.of(model).batches(1).fit(GRAPH, SPLIT);
        Predictions predictions = training.classifier().predict(GRAPH);
        double loss = Arrays.stream(SPLIT.validation())
                .mapToDouble(node -> -Math.log(predictions.probabilities(GRAPH.id(node))[GRAPH.label(node)]))
                .average()
                .orElseThrow();
        assertEquals(loss, training.epochs().get(training.bestEpoch() - 1).validationLoss(), 1e-5);
        long correct = Arrays.stream(SPLIT.test())
                .filter(node -> predictions
                        .label(GRAPH.id(node))
                        .equals(GRAPH.classNames().get(GRAPH.label(node))))
                .count();
        assertEquals((double) correct / SPLIT.test().length, training.test().accuracy(), 1e-3);
    }

    /** Weights of 1 mean the same as none, but only a graph without any is multiplied as a scaled pattern. */
    @ParameterizedTest
    @ValueSource(strings = {"two-order", "appnp"})
    void unweightedEdgesGiveTheSameInLessMemory(String name) {
        SplittableRandom random = new SplittableRandom(1);
        int[] from = random.ints(1_100_000, 0, 29_990).toArray(),
                to = random.ints(from.length, 0, 29_990).toArray();
        float[] ones = new float[from.length];
        Arrays.fill(ones, 1);
        IndexedGraphBuilder builder = Graph.builder(30_000)
                .features(GRAPH.features())
                .labels(GRAPH.labels(), GRAPH.classNames())
                .repeats(Repeats.MAX);
        Graph plain = builder.edges(from, to).build(),
                weighted = builder.edges(from, to, ones).build();
        List<Plan> plans = new ArrayList<>();
        Trainer trainer = Trainer.of(Architectures.of(name, Preset.DEFAULT)
                        .with(Map.of("epochs", 2, "hidden", 8, "learningRate", 0.2)))
                .batches(1)
                .onPlan(plans::add);
        Training expected = trainer.fit(weighted, SPLIT), actual = trainer.fit(plain, SPLIT);
        assertEquals(expected.epochs().get(1).loss(), actual.epochs().get(1).loss(), 1e-5);
        assertEquals(
                expected.epochs().get(1).validationLoss(),
                actual.epochs().get(1).validationLoss(),
                1e-5);
        for (String id : List.of("7", "29999")) {
            assertArrayEquals(
                    actual.classifier().predict(weighted, id).probabilities(id),
                    actual.classifier().predict(plain, id).probabilities(id),
                    1e-5f);
        }
        assertTrue(
                plans.get(0).bytes() - plans.get(1).bytes() > 3L * Float.BYTES * 2 * plain.edgeCount() - 1_000_000,
                plans.toString());
    }

    @Test
    void theEstimateCountsOneMatrixForEachLayer() {
        Trainer whole = Trainer.of(DEEP).batches(1);
        long more = plan(whole.architecture(DEEP.with("layers", 42))).bytes()
                - plan(whole).bytes();
        assertEquals(1, more / (10.0 * GRAPH.nodeCount() * 64 * Float.BYTES), 0.12);
    }

    @Test
    void noWidthIsTakenForACountOfNodes() {
        Graph graph = Communities.of(30_000, 10, 3, false);
        Split few = Split.of(graph, new int[] {0, 1, 2}, Matrices.range(10, 500), new int[0]);
        for (int hidden : new int[] {3, 16, 22, 25, 27, 54}) {
            Trainer.of(Gcn.paper().with(Map.of("hidden", hidden, "epochs", 0)))
                    .onPlan(plan -> assertTrue(plan.bytes() < 80 << 20, plan.toString()))
                    .fit(graph, few);
        }
    }

    @Test
    void aSmallerHeapGivesMoreBatches() {

        Graph sparse = Communities.of(40_000, 80_000, 12, false);
        Split split = Split.stratified(sparse, 0.1, 0.1, 1);
        long whole = plan(Trainer.of(DEEP), sparse, split).bytes();
        assertEquals(1, plan(Trainer.of(DEEP).heap(2 * whole), sparse, split).batches());
        Plan half = plan(Trainer.of(DEEP).heap(whole * 3 / 4), sparse, split),
                third = plan(Trainer.of(DEEP).heap(whole / 2), sparse, split);
        assertTrue(1 < half.batches() && half.batches() < third.batches(), half + " and " + third);
        assertTrue(third.bytes() <= whole / 2);
    }

    @Test
    void aLargeGraphGetsBatchesInAnyHeap() {
        assertTrue(plan(Trainer.of(Sage.defaults()).heap(Long.MAX_VALUE)).batches() > 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sign", "two-order", "residual", "gat", "dynamic-deep"})
    void predictionInPlaceIsThatOfANeighbourhood(String name) {
        Architecture model =
                Architectures.of(name, Preset.LARGE).with(Map.of("epochs", name.equals("sign") ? 2 : 0, "hidden", 8));
        Training training = Trainer.of(model.settings().containsKey("layers") ? model.with("layers", 2) : model)
                .fit(GRAPH, SPLIT);
        GraphView same = Graph.builder().edge("0", "0").buildOver(GRAPH);
        String id = GRAPH.id(SPLIT.test()[0]);
        float[] expected = training.classifier().predict(same, id).probabilities(id);
        assertArrayEquals(expected, training.classifier().predict(GRAPH).probabilities(id), 1e-5f);
        assertEquals(expected[training.test().predicted(0)], training.test().confidence(0), 1e-5f);
    }

    @Test
    void whatFitsNeitherWayIsRefusedWithAHeapThatIsEnough() {
        String message = assertThrows(
                        IllegalArgumentException.class,
                        () -> Trainer.of(DEEP).heap(1 << 20).fit(GRAPH, SPLIT))
                .getMessage();
        long needed = Long.parseLong(message.replaceAll(".*-Xmx(\\d+)m.*", "$1")) << 20;
        assertTrue(plan(Trainer.of(DEEP).heap(needed)).bytes() < needed);
    }

    @Test
    void aLayerPastOneArrayIsRefusedBeforeItIsMade() {
        Graph wide = Communities.of(140_000, 10, 3, false);
        Trainer trainer = Trainer.of(Gcn.defaults().with("hidden", 16_384)).heap(Long.MAX_VALUE);
        Refusals.assertRefused("one array holds", () -> trainer.fit(wide, Split.stratified(wide, 0.1, 0.1, 1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dynamic-deep", "gcn", "gcnii", "jknet", "sage"})
    void aPredictionsBuffersDoNotGrowWithDepth(String name) {
        Architecture model = Architectures.of(name, Preset.DEFAULT);
        Graph small = Communities.of(2000, 6000, 12, false);
        assertEquals(
                1,
                (double) bufferBytes(small, model.with("layers", 64)) / bufferBytes(small, model.with("layers", 4)),
                0.05);
    }

    private static long bufferBytes(Graph graph, Architecture model) {
        Network network = new Network(model, Contexts.classes(3), graph, 0);
        MatrixPool pool = new MatrixPool();
        Tape tape = Tape.forInference(Workers.serial(), pool).once();
        tape.forward(0, network.outputs(Contexts.whole(network, graph, tape), graph.nodeCount()));
        return pool.bytes();
    }

    /** Its features are scaled as they are read, and its hops are taken of the unscaled ones. A tenth of the nodes have no edge. */
    @Test
    void signsRowsAreThoseOfAPrediction() {
        Graph wide = Communities.of(180_000, 200_000, 1, false)
                .withFeatures(Matrices.dense(
                        180_000,
                        96,
                        (node, column) -> 50 + column + (node * 31 + column * 7) % 11 + (column == node % 3 ? 9 : 0)));
        Split split = Split.stratified(wide, 0.02, 0.01, 1);
        Training training = Trainer.of(Sign.defaults().with(Map.of("epochs", 1, "hidden", 8, "calibrate", false)))
                .fit(wide, split);
        Predictions predictions = training.classifier().predict(wide);
        assertEquals(
                Arrays.stream(split.validation())
                        .mapToDouble(node -> -Math.log(predictions.probabilities(wide.id(node))[wide.label(node)]))
                        .average()
                        .orElseThrow(),
                training.epochs().get(0).validationLoss(),
                1e-4);
    }

    @ParameterizedTest
    @CsvSource({"sign, computing hop 1", "dynamic-deep, partitioning"})
    void eachLongPhaseIsTold(String model, String first) {
        Map<String, Double> shares = new LinkedHashMap<>();
        Trainer.of(Architectures.of(model, Preset.LARGE).with(Map.of("epochs", 1, "hidden", 8)))
                .onPhase(shares::put)
                .fit(GRAPH, SPLIT);
        assertEquals(List.of(first, "running the model on all nodes"), List.copyOf(shares.keySet()));
        assertEquals(1, shares.get("running the model on all nodes"));
    }
}
