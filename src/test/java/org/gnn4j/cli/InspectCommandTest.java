package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.GraphReading;
import org.gnn4j.support.Json;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.api.Test;

class InspectCommandTest {
    @Test
    void describesTheSample() {
        Outcome outcome = Outcome.of("inspect testdata/sample");
        outcome.assertPrints("nodes 400");
        outcome.assertPrints("labelled 380");
        outcome.assertPrints("splits 1: 100 train, 80 validation, 200 test");
    }

    @Test
    void countsWhatWasMerged() {
        Graph graph = Graph.builder()
                .label("a", "say \"hi\"")
                .label("b", "say \"hi\"")
                .node("c")
                .edge("a", "b")
                .edge("b", "a")
                .edge("a", "b")
                .edge("c", "c")
                .build();
        GraphSummary summary = new GraphSummary(new GraphReading(graph, List.of(), List.of()));
        assertEquals("{\"say \\\"hi\\\"\":2}", Json.write(summary.json().get("classSizes")));
        assertEquals(
                "{\"repeats\":2,\"selfLoops\":1,\"zeroWeights\":0,\"undeclaredNodes\":0}",
                Json.write(summary.json().get("merged")));
    }

    @Test
    void givesCorasPublishedCounts() {
        Outcome cora = Outcome.of(
                false, "inspect", RealGraphs.path("planetoid/ind.cora").toString(), "--json");
        assertEquals(2708, cora.number("nodes"));
        assertEquals(5278, cora.number("edges"));
        assertEquals(1433, cora.number("features"));
        assertEquals(7, cora.number("classes"));
        assertEquals(2708, cora.number("labelled"));
    }
}
