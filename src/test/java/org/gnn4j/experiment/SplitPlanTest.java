package org.gnn4j.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitPlanTest {
    private Graph graph;

    @BeforeEach
    void readSample() throws IOException {
        graph = GraphFiles.read(Path.of("testdata/sample"));
    }

    @Test
    void eachRunDrawsWithItsOwnSeed() throws IOException {
        List<Split> splits = SplitPlan.parse("0.1/0.2/0.7").splits(graph, 2, 7);
        assertEquals(List.of(Split.stratified(graph, 0.1, 0.2, 7), Split.stratified(graph, 0.1, 0.2, 8)), splits);
        assertNotEquals(splits.get(0), splits.get(1));
        assertEquals(
                List.of(Split.perClass(graph, 5, 7), Split.perClass(graph, 5, 8)),
                SplitPlan.parse("per-class:5").splits(graph, 2, 7));
    }

    @Test
    void sharesMayLeaveNodesOut() throws IOException {
        assertEquals(
                List.of(Split.stratified(graph, 0.1, 0, 0.3, 0)),
                SplitPlan.parse(".1/0/.3").splits(graph, 1, 0));
    }

    @Test
    void ownSplitsTakeTurns() throws IOException {
        Split first = Split.perClass(graph, 1, 0);
        Split second = Split.perClass(graph, 2, 0);
        Graph twoSplits = graph.withSplits(List.of(first, second));
        assertEquals(List.of(first, second, first), SplitPlan.parse("public").splits(twoSplits, 3, 5));
        assertEquals(List.of(first, second, first), SplitPlan.usual().splits(twoSplits, 3, 5));
        assertEquals(List.of(Split.full(twoSplits)), SplitPlan.parse("full").splits(twoSplits, 1, 5));
    }

    @Test
    void withoutOwnSplitsTheUsualIsRandomAndPublicIsRefused() throws IOException {
        Graph bare = graph.withSplits(List.of());
        assertEquals(
                List.of(Split.stratified(bare, 0.6, 0.2, 3)), SplitPlan.usual().splits(bare, 1, 3));
        Exception refusal = assertThrows(
                IllegalArgumentException.class, () -> SplitPlan.own().splits(bare, 1, 3));
        assertTrue(refusal.getMessage().contains("no split of its own"), refusal.getMessage());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "banana",
                "0.8/0.2",
                "60/20/20",
                "0.6,0.2,0.2",
                "0/0.5/0.5",
                "0.9/0.2/-0.1",
                "0.5/0.5/0.5",
                "per-class:",
                "per-class:0",
                "per-class:2.5",
                "per-class:99999999999"
            })
    void refusesWhatIsNoSplit(String text) {
        Exception refusal = assertThrows(IllegalArgumentException.class, () -> SplitPlan.parse(text));
        assertTrue(refusal.getMessage().startsWith("'" + text + "' is not a split; expected"), refusal.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"masks.npz", "testdata/masks_*.npz", "nowhere/*.npz"})
    void namesMissingFiles(String text) {
        Exception refusal = assertThrows(IOException.class, () -> SplitPlan.parse(text));
        assertTrue(refusal.getMessage().contains(".npz: no "), refusal.getMessage());
    }

    @Test
    void aGlobCountsLikeAPerson(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("split_10.npz"));
        Files.createFile(folder.resolve("split_2.npz"));
        SplitPlan plan = SplitPlan.parse(folder + "/split_*.npz");
        assertEquals(2, plan.suggestedRuns());
        // Both files are empty, so the refusal shows which is read first.
        Exception refusal = assertThrows(IOException.class, () -> plan.splits(graph, 1, 0));
        assertTrue(refusal.getMessage().contains("split_2.npz"), refusal.getMessage());
    }

    @Test
    void eachRunUsesItsFileOfMasks() throws IOException {
        Graph cora = GraphFiles.read(RealGraphs.path("planetoid/ind.cora"));
        String prefix = RealGraphs.path("geom-splits") + "/cora_split_0.6_0.2_";
        List<Split> splits = SplitPlan.parse(prefix + "*.npz").splits(cora, 11, 0);
        for (int run = 0; run < 11; run++) {
            assertEquals(GraphFiles.readSplit(Path.of(prefix + run % 10 + ".npz"), cora), splits.get(run));
        }
        assertEquals(
                List.of(splits.get(3), splits.get(1)),
                SplitPlan.parse(prefix + "3.npz", prefix + "1.npz").splits(cora, 2, 0));
    }
}
