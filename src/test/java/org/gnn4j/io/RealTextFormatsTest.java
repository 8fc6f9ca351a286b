package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Gcn;
import org.gnn4j.testing.RealGraphs;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealTextFormatsTest {
    @ParameterizedTest
    @CsvSource({
        "linqs-cora, , 2708, 5278, 1433, 7",
        "matrix-market, , 2708, 5278, 0, 7",
        "graphml/air-routes-small-latest.graphml, region, 47, 695, 0, 27",
        "graphml/grateful-dead.xml, song_type, 809, 6481, 0, 2"
    })
    void eachHasItsCounts(String name, String label, int nodes, int edges, int features, int classes)
            throws IOException {
        Graph graph = read(name, label);
        assertEquals(nodes, graph.nodeCount());
        assertEquals(edges, graph.edgeCount());
        assertEquals(features, graph.features().columns());
        assertEquals(classes, graph.classNames().size());
    }

    @ParameterizedTest
    @CsvSource({"linqs-cora, ", "matrix-market, ", "graphml/grateful-dead.xml, song_type"})
    void eachTrainsPastTheMajorityClass(String name, String label) throws IOException {
        Graph graph = read(name, label);
        int[] sizes = new int[graph.classNames().size()];
        for (int known : graph.labels()) {
            if (known != Graph.UNLABELLED) {
                sizes[known]++;
            }
        }
        double accuracy = Experiment.of(Trainer.of(Gcn.defaults()))
                .run(graph)
                .testAccuracy()
                .mean();
        for (int size : sizes) {
            assertTrue(accuracy > (double) size / graph.labelledCount(), "accuracy " + accuracy);
        }
    }

    @Test
    void coraFromLinqsTextIsCoraFromNpz() throws IOException {
        SameGraph.assertSameById(GraphFiles.read(RealGraphs.path("npz/cora.npz")), read("linqs-cora", null));
    }

    private static Graph read(String name, String label) throws IOException {
        return Tables.at(RealGraphs.path("tables/" + name)).label(label).read().graph();
    }
}
