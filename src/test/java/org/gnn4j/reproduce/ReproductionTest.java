package org.gnn4j.reproduce;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.gnn4j.testing.PaperData.GRAPH;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Grace;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.PaperData;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

class ReproductionTest {
    private static final Map<String, Integer> BRIEF = Map.of("epochs", 4, "hidden", 8);

    @TempDir
    Path folder;

    @BeforeEach
    void writeCora() throws IOException {
        PaperData.cora(folder);
    }

    private Reproduction brief(String paper) {
        return Reproduction.of(paper).data(folder).runs(2).epochs(4).hidden(8).threads(1);
    }

    private Reproduction journalled() {
        return brief("two-order").parts("public").methods("two-order", "gcn").journal(folder.resolve("journal"));
    }

    private static Experiment experiment(Architecture model) {
        return Experiment.of(Trainer.of(model.with(BRIEF)).threads(1)).runs(2);
    }

    private static Score score(Findings findings, String part, String method, double step) {
        return findings.section(part).scores().stream()
                .filter(score -> score.method().equals(method) && score.step().orElse(0) == step)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void twoOrderScoresAreThoseOfAnExperiment() throws IOException {
        Findings findings = brief("two-order").seed(5).run();
        Experiment gcn = experiment(Gcn.paper()).seed(5);
        assertEquals(
                gcn.run(GRAPH).testAccuracy(),
                score(findings, "public", "gcn", 0).value());
        assertEquals(
                gcn.split(SplitPlan.perClass(10)).run(GRAPH).testAccuracy(),
                score(findings, "few-labels", "gcn", 10).value());
        assertEquals(
                "3", score(findings, "few-labels", "chebnet-3", 15).settings().get("order"));
        assertEquals(
                List.of("citeseer", "pubmed", "nell"),
                List.copyOf(findings.notFound().keySet()));
    }

    @Test
    void dynamicDeepTakesTheGeomGcnSplitsInTurnOrSaysThatItCannot() throws IOException {
        Reproduction depths = brief("dynamic-deep").parts("depths").depths(3);
        Experiment deep = experiment(DynamicDeep.paper().with("layers", 3));
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            files.add(folder.resolve("geom-splits/cora_split_0.6_0.2_" + i + ".npz"));
            PaperData.write(PaperData.withSplit(GRAPH, 10 + i), files.get(i));
        }
        Findings nine = depths.run();
        assertEquals(
                deep.split(SplitPlan.full()).run(GRAPH).testAccuracy(),
                score(nine, "depths", "dynamic-deep", 3).value());
        assertTrue(nine.notes().toString().contains("cora ran on the split 'full'"));

        PaperData.write(GRAPH, folder.resolve("cora_split_0.6_0.2_9.npz"));
        Score onTen = score(depths.run(), "depths", "dynamic-deep", 3);
        assertEquals("Geom-GCN splits", onTen.split());
        assertEquals(deep.split(SplitPlan.files(files)).run(GRAPH).testAccuracy(), onTen.value());
    }

    @Test
    void dynamicDeepAblatesEachPartAndSharesEqualRuns() throws IOException {
        Findings findings = brief("dynamic-deep").runs(1).depths(4, 2).run();
        assertEquals(
                List.of(
                        "false false 0.0 false",
                        "true false 0.0 false",
                        "false true 0.0 false",
                        "true true 0.0 false",
                        "true true 0.3 false",
                        "true true 0.3 true"),
                findings.section("ablation").scores().stream()
                        .map(Score::settings)
                        .map(set -> String.join(
                                " ",
                                set.get("identityMapping"),
                                set.get("memory"),
                                set.get("dropEdge"),
                                set.get("globalBranch")))
                        .distinct()
                        .toList());
        Map<String, String> sparsest =
                score(findings, "drop-edge", "dynamic-deep", 0.9).settings();
        assertEquals(List.of("0.9", "4"), List.of(sparsest.get("dropEdge"), sparsest.get("layers")));
        int scores = findings.sections().stream()
                .mapToInt(section -> section.scores().size())
                .sum();
        // The whole model at two depths stands in two further parts, and once among the rates.
        assertEquals(scores - 5, findings.runsMade());
    }

    @Test
    void dualViewScoresAreThoseOfTheProbe() throws IOException {
        Findings findings =
                brief("dual-view").runs(1).parts("probe", "convergence").run();
        EmbeddingResults.Probes probes =
                experiment(DualView.paper()).runs(1).embed(GRAPH).probes().orElseThrow();
        assertEquals(
                probes.trained().testAccuracy(),
                score(findings, "probe", "dual-view", 0).value());
        assertEquals(
                probes.untrained().testAccuracy(),
                score(findings, "probe", "untrained", 0).value());
        assertEquals(
                "false",
                score(findings, "probe", "dual-view-as-printed", 0).settings().get("standardise"));
        assertTrue(score(findings, "convergence", "dual-view", 1).value().mean()
                < score(findings, "convergence", "dual-view", 400).value().mean());
        assertEquals(4, findings.runsMade());
        List<String> firstRow = findings.section("probe").table("cora").rows().get(0);
        assertEquals(List.of("dual-view", "84.4 (inferred)"), List.of(firstRow.get(0), firstRow.get(2)));
    }

    @Test
    void peakMemorySeesTheMatrixOfAllPairs() {
        Graph graph = Communities.of(768, 2000, 12, true);
        double pairs = 16.0 * 768 * 768 / (1 << 20);
        double grace = mebibytes(Grace.paper(), graph), dualView = mebibytes(DualView.paper(), graph);
        assertTrue(grace > 0.9 * pairs && dualView < pairs / 2, grace + " and " + dualView);
    }

    private static double mebibytes(Architecture encoder, Graph graph) {
        return new PeakMemory(encoder.with(BRIEF))
                .take(graph, Split.perClass(graph, 5, 0), 0, 1)
                .get(PeakMemory.MEBIBYTES);
    }

    @Test
    void resumesAfterAnInterruption() throws IOException {
        Reproduction interrupted = journalled().listener(line -> {
            if (line.endsWith("gcn")) {
                throw new CancellationException();
            }
        });
        assertThrows(CancellationException.class, interrupted::run);
        Findings resumed = journalled().threads(2).run();
        assertEquals(List.of(2, 2), List.of(resumed.runsMade(), resumed.runsResumed()));
        assertEquals(journalled().journal(folder.resolve("other")).run().sections(), resumed.sections());
    }

    @Test
    void aRunIsResumedOnlyIfAllThatDecidesItIsTheSame() throws IOException {
        Reproduction one = journalled().methods("gcn").runs(1);
        assertEquals(1, one.run().runsMade());
        assertEquals(0, one.run().runsMade());
        assertEquals(1, one.seed(1).run().runsMade());
        assertEquals(1, one.epochs(3).run().runsMade());

        int[] labels = GRAPH.labels();
        labels[0] = 1;
        Graph otherEdges = Communities.of(120, 401, 12, true).withFeatures(GRAPH.features());
        for (Graph changed : List.of(
                PaperData.withSplit(GRAPH, 2),
                GRAPH.withLabels(labels, GRAPH.classNames()),
                GRAPH.withFeatures(DenseMatrix.identity(120)),
                otherEdges.withSplits(GRAPH.splits()))) {
            PaperData.write(changed, folder.resolve("npz/planetoid-cora.npz"));
            assertEquals(1, one.run().runsMade());
        }
    }

    @Test
    void aJournalTornAnywhereLosesOnlyTheTornRun() throws IOException {
        Path file = folder.resolve("journal");
        Journal.open(file).add("first", Map.of("test", 0.125));
        long afterFirst = Files.size(file);
        Journal.open(file).add("second", Map.of("test", 0.875));
        String whole = Files.readString(file);
        for (int length = 0; length < whole.length(); length++) {
            Files.writeString(file, whole.substring(0, length));
            Journal.open(file).add("third", Map.of("test", 0.5));
            Journal read = Journal.open(file);
            assertEquals(length < afterFirst ? Optional.empty() : Optional.of(0.125), read.find("first", "test"));
            assertEquals(Optional.empty(), read.find("second", "test"));
            assertEquals(Optional.of(0.5), read.find("third", "test"));
        }
    }

    @Test
    void anotherFileIsNotTakenForAJournal() throws IOException {
        Path notes = Files.writeString(folder.resolve("journal"), "my notes");
        assertRefused(IOException.class, "is not a journal", journalled()::run);
        assertEquals("my notes", Files.readString(notes));
    }

    @Test
    void aQuickRunTakesTheFirstGraphThatIsThereAndNamesTheMissing() throws IOException {
        Files.move(folder.resolve("npz/planetoid-cora.npz"), folder.resolve("planetoid-citeseer.npz"));
        PaperData.write(GRAPH, folder.resolve("nell.npz"));
        Files.writeString(folder.resolve("ind.pubmed.graph"), "");
        Findings findings = journalled().quick().run();
        assertEquals(List.of("citeseer"), findings.section("public").dataSets());
        assertEquals(2, findings.section("public").scores().get(0).runs());
        assertEquals(List.of("cora", "pubmed"), List.copyOf(findings.notFound().keySet()));
        String advice = findings.notFound().get("pubmed");
        assertTrue(advice.contains("missing") && advice.contains("kimiyoung/planetoid"), advice);
    }

    @Test
    void aDivergedRunCostsItsScoreAndNothingElse() throws IOException {
        Scorer scorer = new Scorer("cora", GRAPH, Journal.inMemory(), 0, 1);
        Architecture wild = Gcn.paper().with("learningRate", 1e30);
        Score score = scorer.score(new PartPlan.Cell(
                "gcn", OptionalDouble.empty(), Protocol.publicSplit(2), new Measurement.Trained(wild), "test"));
        Section section = new Section("", "", "", "", Section.Unit.ACCURACY, List.of(score), List.of());
        assertEquals(List.of(List.of("gcn", "diverged")), section.table("cora").rows());
    }

    @Test
    void choosingChangesNoOtherReproduction() throws IOException {
        Reproduction base = journalled();
        assertNotEquals(base.runs(1).run().sections(), base.run().sections());
    }

    /** The kept journal has these two runs for each of the four kernels, on JDK 17 and 25. */
    @Test
    @EnabledOnJre({JRE.JAVA_17, JRE.JAVA_25})
    void theRunsOfAKeptJournalAreNotMadeAgain() throws IOException {
        Files.copy(Path.of("testdata/npz/products.npz"), folder.resolve("npz/planetoid-cora.npz"), REPLACE_EXISTING);
        Files.copy(Path.of("testdata/models/version-1.journal"), folder.resolve("journal"));
        Findings findings = journalled().runs(1).run();
        assertEquals(List.of(0, 2), List.of(findings.runsMade(), findings.runsResumed()));
        assertEquals(0.37, score(findings, "public", "gcn", 0).value().mean());
    }
}
