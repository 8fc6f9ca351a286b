package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Grace;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTrainingTest {
    private final Graph graph = Communities.of(150, 600, 30, true);
    private final Split split = Split.stratified(graph, 0.3, 0.2, 1);

    static List<String> classifiers() {
        return Architectures.names().stream()
                .filter(name -> !(Architectures.of(name, Preset.DEFAULT) instanceof SelfSupervised))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chebnet", "appnp", "gcnii", "jknet"})
    void learnsTheCommunities(String name) {
        double accuracy = fit(name, 100).test().accuracy();
        assertTrue(accuracy > 0.85, "accuracy " + accuracy);
    }

    @ParameterizedTest
    @MethodSource("classifiers")
    void showsItsHiddenLayerForAnyNodes(String name) {
        Classifier classifier = fit(name, 3).classifier();
        DenseMatrix all = classifier.hiddenLayer(graph, range(0, graph.nodeCount()), Workers.serial());
        assertEquals(16, all.columns());
        int[] some = {77, 3, 140};
        assertClose(
                (row, column) -> all.get(some[row], column),
                classifier.hiddenLayer(graph, some, Workers.serial()),
                1e-5);
    }

    @Test
    void graceTellsTwinsApartBetterThanChance() {
        List<Epoch> epochs = Trainer.of(Grace.defaults().with("hidden", 32))
                .threads(1)
                .fitEncoder(graph)
                .epochs();
        double chance = Math.log(2 * graph.nodeCount() - 1),
                last = epochs.get(epochs.size() - 1).loss();
        assertTrue(last < chance - 0.5, last + " against " + chance);
    }

    @Test
    void graceGetsBatchesThatItCanTakeHoweverLargeTheHeap() {
        Graph large = Communities.of(Grace.MAX_NODES + 1, 10, 3, false);
        Trainer trainer =
                Trainer.of(Grace.defaults().with("hidden", 4).with("epochs", 0)).heap(Long.MAX_VALUE);
        List<Plan> plans = new ArrayList<>();
        trainer.onPlan(plans::add).fitEncoder(large);
        assertEquals(2, plans.get(0).batches());
        assertRefused(
                "at most 20000 nodes at once, but the graph has 20001; ask for at least 2 batches",
                () -> trainer.batches(1).fitEncoder(large));
    }

    private Training fit(String name, int epochs) {
        Architecture model = Architectures.of(name, Preset.DEFAULT);
        return Trainer.of(model.with("hidden", 16).with("epochs", epochs))
                .threads(1)
                .fit(graph, split);
    }
}
