package org.gnn4j;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Function;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.junit.jupiter.api.Test;

/** A user's own architecture, from outside the library's packages. */
class OwnLayersTest {
    private final Graph graph = Communities.of(300, 600, 36, true);
    private final Split split = Split.stratified(graph, 0.2, 0.2, 1);

    private record Sketch(String name, int hops, TrainingSettings training, Function<Context, Tensor> logits)
            implements Architecture {
        @Override
        public Tensor forward(Context context) {
            return logits.apply(context);
        }
    }

    @Test
    void anOwnArchitectureTrains() {
        Training training = fit(1, OwnLayersTest::oneHop);
        assertEquals(List.of("w"), training.classifier().weightNames());
        assertTrue(training.test().accuracy() > 0.8, training.test()::toString);
    }

    @Test
    void mistakesInAnArchitectureAreNamed() {
        assertRefused(IllegalStateException.class, "hops()", () -> fit(0, OwnLayersTest::oneHop));
        assertRefused("sketch gives 36 outputs", () -> fit(0, Context::features));
    }

    private static Tensor oneHop(Context context) {
        return context.adjacency().times(context.features(), context.weight("w", 36, 3));
    }

    private Training fit(int hops, Function<Context, Tensor> logits) {
        return Trainer.of(new Sketch("sketch", hops, Gcn.paper().training(), logits))
                .fit(graph, split);
    }
}
