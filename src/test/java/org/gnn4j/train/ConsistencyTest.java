package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Loss;
import org.gnn4j.model.Task;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.network.GraphContext;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.Classification;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsistencyTest {
    private static final Map<String, Object> ON = Map.of("consistency", 0.7, "dropNode", 0.4, "epochs", 4, "hidden", 8);
    private static final Architecture GCN = Gcn.defaults().with(ON);
    private static final int NODES = 18;
    private static final int[] LABELS = {0, 1, 2, 0, 1};

    private final Graph graph = Communities.of(300, 600, 36, true);
    private final Split split = Split.of(graph, range(200, 230), range(0, 60), range(60, 200));

    /** The target has no gradient, so differences must be taken with it held still. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void hasTheValueAndGradientOfTheFormulaWithAFixedTarget(boolean sparse) {
        Graph small = Communities.of(NODES, 30, 9, sparse)
                .withLabels(IntStream.range(0, NODES).map(node -> node % 3).toArray(), List.of("a", "b", "c"));
        Network network = new Network(GCN.with("dropout", 0.2).with("sharpening", 0.25), Contexts.classes(3), small, 5);

        GraphContext drawn = Contexts.whole(network, small, tape());
        Tensor p = view(network, drawn).softmax(), q = view(network, drawn).softmax();
        drawn.tape().forward(1, p, q);
        DenseMatrix powers = dense(
                NODES, 3, (i, c) -> Math.pow((p.value().get(i, c) + q.value().get(i, c)) / 2, 4));
        DenseMatrix target = dense(NODES, 3, (i, c) -> powers.get(i, c) / sum(3, k -> powers.get(i, k)));
        GradientCheck.verify(tape -> literal(network, Contexts.whole(network, small, tape), target));

        Task task = new Classification(
                small,
                Split.of(small, range(0, LABELS.length), new int[0], new int[0]),
                Gcn.paper().training());
        GraphContext expected = Contexts.whole(network, small, tape()), actual = Contexts.whole(network, small, tape());
        assertEquals(
                run(literal(network, expected, target)),
                run(task.loss(network.architecture, new Task.Batch(actual, range(0, LABELS.length), NODES, 1))
                        .total()),
                1e-5);
        assertEquals(2, actual.learned().size());
        for (int i = 0; i < 2; i++) {
            assertClose(
                    expected.learned().get(i).variable().gradient(),
                    actual.learned().get(i).variable().gradient(),
                    1e-5);
        }
    }

    private static Tensor literal(Network network, GraphContext context, DenseMatrix target) {
        List<Tensor> losses = new ArrayList<>();
        for (int s = 0; s < 2; s++) {
            Tensor logits = view(network, context);
            Tensor distance = logits.softmax().minus(context.tape().constant(target));
            losses.add(logits.crossEntropy(LABELS).plus(distance.square().sum().times(0.7 / NODES)));
        }
        return losses.get(0).plus(losses.get(1)).times(0.5);
    }

    private static Tensor view(Network network, GraphContext context) {
        return network.outputs(context.withFeatures(context.features().dropRows(0.4)), NODES);
    }

    @Test
    void rowsWithoutLabelsStillHaveADisagreement() {
        Network network = new Network(GCN, Contexts.classes(3), graph, 5);
        Task task = new Classification(graph, split, Gcn.paper().training());
        Loss loss = task.loss(GCN, new Task.Batch(Contexts.whole(network, graph, tape()), new int[0], 50, 0));
        loss.total().tape().forward(1, loss.tensors());
        assertEquals(0, loss.termValues().get("crossEntropy"), 0);
        assertTrue(loss.termValues().get("consistency") > 0);
    }

    @Test
    void readsAllNodesOnlyWithConsistency() {
        assertArrayEquals(new int[] {200, 5, 70}, lossNodes(GCN, 70, 5, 200));
        assertArrayEquals(new int[] {200}, lossNodes(GCN.with("consistency", 0), 70, 5, 200));
    }

    private int[] lossNodes(Architecture model, int... nodes) {
        Task task = new Classification(graph, split, Gcn.paper().training());
        return new Job(Workers.serial(), new Network(model, task.head(), graph, 5), task, graph)
                .roles(nodes)
                .lossNodes();
    }

    static List<Architecture> classifiers() {
        return ExplanationTest.builtIn();
    }

    @ParameterizedTest
    @MethodSource("classifiers")
    void testLabelsAndThreadsChangeNoWeight(Architecture plain) {
        Trainer trainer = Trainer.of(plain.with(ON));
        int[] labels = graph.labels();
        for (int node : split.test()) {
            labels[node] = (labels[node] + 1) % 3;
        }
        Training original = trainer.threads(1).fit(graph, split);
        Training relabelled = trainer.threads(2).fit(graph.withLabels(labels, graph.classNames()), split);
        assertEquals(WeightBits.of(original), WeightBits.of(relabelled));

        Epoch first = original.epochs().get(0);
        assertTrue(first.lossTerms().get("consistency") > 0);
        assertEquals(
                first.lossTerms().get("crossEntropy") + 0.7 * first.lossTerms().get("consistency"), first.loss(), 1e-5);
    }

    @Test
    void eachSettingCountsOnlyWhereItIsInUse() {
        Architecture dropping = GCN.with("consistency", 0), off = dropping.with("dropNode", 0);
        assertEquals(bits(off), bits(off.with("views", 5).with("sharpening", 0.1)));
        assertNotEquals(bits(off), bits(dropping));
        assertNotEquals(bits(dropping), bits(GCN));
        assertNotEquals(bits(GCN), bits(GCN.with("views", 3)));
        assertNotEquals(bits(GCN), bits(GCN.with("sharpening", 1e-4)));
    }

    @Test
    void refusesWhatItCannotDo() {
        assertRefused("consistency is -1.0", () -> GCN.with("consistency", -1));
        assertRefused("dropNode is 1.0", () -> GCN.with("dropNode", 1));
        assertRefused("views is 0", () -> GCN.with("views", 0));
        assertRefused("sharpening is 0.0", () -> GCN.with("sharpening", 0));
        Trainer encoder = Trainer.of(DualView.defaults().with("dropNode", 0.5));
        assertRefused("are for classifiers", () -> encoder.fitEncoder(graph));
    }

    private long bits(Architecture architecture) {
        return WeightBits.of(Trainer.of(architecture).threads(1).fit(graph, split));
    }

    private static Tape tape() {
        return Tape.forTraining(Workers.serial());
    }

    private static float run(Tensor loss) {
        loss.tape().forward(1, loss);
        float value = loss.value().get(0, 0);
        loss.tape().backward(loss);
        return value;
    }
}
