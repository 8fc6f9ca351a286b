package org.gnn4j.experiment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.LinearProbe;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Plan;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.junit.jupiter.api.Test;

class EmbeddingExperimentTest {
    private static final Architecture SMALL =
            DualView.defaults().with("hidden", 16).with("epochs", 4);

    private final Graph graph;

    EmbeddingExperimentTest() throws IOException {
        graph = GraphFiles.read(Path.of("testdata/npz/products.npz"));
    }

    private Embeddings embed(Architecture architecture, long seed) {
        return Trainer.of(architecture).seed(seed).fitEncoder(graph).encoder().embed(graph);
    }

    @Test
    void eachRunIsWhatItsSeedGivesByHand() throws IOException {
        List<Epoch> heard = new ArrayList<>();
        EmbeddingResults results = Experiment.of(Trainer.of(SMALL).listener(heard::add))
                .split(SplitPlan.perClass(10))
                .runs(2)
                .seed(5)
                .embed(graph);
        assertEquals(8, heard.size());
        assertEquals(heard.get(7).lossTerms(), results.runs().get(1).lossTerms());
        assertArrayEquals(
                embed(SMALL, 5).vector(graph.id(3)), results.embeddings().vector(graph.id(3)));

        EmbeddingResults.Probes probes = results.probes().orElseThrow();
        assertSecondRunProbed(SMALL, probes.trained());
        assertSecondRunProbed(SMALL.with("epochs", 0), probes.untrained());
        assertNotEquals(probes.trained().testMacroF1(), probes.untrained().testMacroF1());
    }

    private void assertSecondRunProbed(Architecture encoder, Results results) {
        Training byHand = Trainer.of(LinearProbe.defaults())
                .seed(6)
                .fit(graph.withFeatures(embed(encoder, 6).matrix()), Split.perClass(graph, 10, 6));
        assertEquals(byHand.test().macroF1(), results.runs().get(1).test().macroF1());
        assertEquals(byHand.bestEpoch(), results.runs().get(1).bestEpoch());
    }

    @Test
    void labelsChangeNoEmbedding() throws IOException {
        int[] none = new int[graph.nodeCount()];
        Arrays.fill(none, Graph.UNLABELLED);
        EmbeddingResults results = Experiment.of(Trainer.of(SMALL)).embed(graph.withLabels(none, graph.classNames()));
        assertEquals(Optional.empty(), results.probes());
        assertArrayEquals(
                embed(SMALL, 0).vector(graph.id(3)), results.embeddings().vector(graph.id(3)));
    }

    @Test
    void aSplitThatCannotBeProbedIsRefusedBeforeTraining() {
        List<Epoch> heard = new ArrayList<>();
        Experiment experiment =
                Experiment.of(Trainer.of(SMALL).listener(heard::add)).split(SplitPlan.own());
        assertThrows(IllegalArgumentException.class, () -> experiment.embed(graph.withSplits(List.of())));
        assertEquals(List.of(), heard);
    }

    @Test
    void theProbeReadsTheClassesFromAnyEmbeddings() {
        double accuracy = Probe.fit(
                        embed(SMALL.with("hidden", 64), 0), graph.splits().get(0))
                .test()
                .accuracy();
        assertTrue(accuracy > 0.6, "accuracy " + accuracy);
    }

    @Test
    void theFirstRunIsHandedOverBeforeAnyProbe() throws IOException {
        List<Plan> plans = new ArrayList<>();
        List<EmbeddingResults> handed = new ArrayList<>();
        EmbeddingResults results = Experiment.of(Trainer.of(SMALL).onPlan(plans::add))
                .runs(2)
                .embed(graph, first -> {
                    assertEquals(1, plans.size());
                    handed.add(first);
                });
        assertEquals(1, handed.size());
        assertEquals(Optional.empty(), handed.get(0).probes());
        assertArrayEquals(
                results.embeddings().vector(graph.id(3)),
                handed.get(0).embeddings().vector(graph.id(3)));
    }

    @Test
    void ofThousandsOfClassesTheHundredCommonestAreProbed() throws IOException {
        // The last 100 classes have five nodes each, and the others one.
        int[] labels = IntStream.range(0, 5400)
                .map(node -> node < 5000 ? node : 4900 + node % 100)
                .toArray();
        Graph many = Communities.of(5400, 5000, 3, false)
                .withLabels(
                        labels,
                        IntStream.range(0, 5000).mapToObj(label -> "c" + label).toList());
        Split split = Split.of(
                many,
                IntStream.range(0, 5200).toArray(),
                new int[0],
                IntStream.range(5200, 5400).toArray());
        EmbeddingResults results = Experiment.of(Trainer.of(SMALL)).embed(many.withSplits(List.of(split)));
        EmbeddingResults.Probes probes = results.probes().orElseThrow();
        assertEquals(100, probes.classes());
        assertEquals(300, probes.trained().runs().get(0).split().train().length);
        assertEquals(200, probes.untrained().runs().get(0).test().count());
    }
}
