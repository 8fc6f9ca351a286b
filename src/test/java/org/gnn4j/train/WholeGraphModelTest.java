package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.api.Test;

/** A user's model that reads all nodes at once must see all of them, whichever nodes are scored. */
class WholeGraphModelTest {
    private record Centred(TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "centred";
        }

        @Override
        public int hops() {
            return 1;
        }

        @Override
        public Tensor forward(Context context) {
            Tensor h = context.adjacency().times(context.features(), context.weight("w", 1, context.classes()));
            return h.minus(h.columnSums().times(1.0 / h.rows()));
        }
    }

    @Test
    void aSumOverNodesCoversTheWholeGraph() {
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < 20; node++) {
            builder.node("n" + node, new float[] {node}).label("n" + node, node < 10 ? "low" : "high");
        }
        Graph graph = builder.edge("n0", "n1").build();
        Architecture model =
                new Centred(Gcn.defaults().training()).with("scaling", "none").with("epochs", 200);
        Split split = Split.of(graph, new int[] {0, 19}, new int[0], new int[] {5, 6, 7, 8, 9});

        // Centred on the test nodes alone, 8 and 9 would count as high.
        assertEquals(1, Trainer.of(model).fit(graph, split).test().accuracy());
    }

    @Test
    void itTrainsInBatchesWhoseHaloLiesBeyondItsHops() {
        Graph graph = Communities.of(300, 900, 1, false);
        Architecture model = new Centred(Gcn.defaults().training()).with("epochs", 3);
        Training training = Trainer.of(model).batches(3).fit(graph, Split.stratified(graph, 0.1, 0.1, 1));
        assertEquals(3, training.epochs().size());
    }
}
