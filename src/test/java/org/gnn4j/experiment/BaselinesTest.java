package org.gnn4j.experiment;

import static org.gnn4j.testing.Matrices.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Mlp;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.RareClasses;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;

class BaselinesTest {
    private final Trainer trainer =
            Trainer.of(Gcn.defaults().with("epochs", 50)).threads(1);

    @Test
    void helpfulEdgesBeatThePerceptronWhichBeatsTheMajority() throws IOException {
        Graph graph = Communities.of(300, 1500, 6, false);
        Experiment experiment = Experiment.of(trainer).runs(2).seed(3);
        Results results = experiment.run(graph);
        Baselines baselines = experiment.baselines(graph, results);
        Statistic mlp = baselines.mlp().orElseThrow().testAccuracy();
        assertEquals(1.0 / 3, baselines.majorityAccuracy().mean(), 1e-9);
        assertTrue(0.5 < mlp.mean() && mlp.mean() < results.testAccuracy().mean() - 0.1, mlp::toString);
        Experiment alone =
                Experiment.of(trainer.architecture(Mlp.defaults())).runs(2).seed(3);
        assertEquals(mlp, alone.run(graph).testAccuracy());
    }

    @Test
    void thereIsNoPerceptronWhereFeaturesComeFromTheEdges() throws IOException {
        Graph labelled = Communities.of(30, 0, 3, false);
        Graph graph = Graph.builder(30)
                .edges(range(0, 27), range(3, 30))
                .labels(labelled.labels(), labelled.classNames())
                .build();
        Experiment experiment = Experiment.of(trainer);
        assertTrue(experiment.baselines(graph, experiment.run(graph)).mlp().isEmpty());
    }

    @Test
    void thePerceptronIsBalancedAsTheModelIs() throws IOException {
        Graph graph = RareClasses.of("fraud");
        for (String balance : new String[] {"auto", "off"}) {
            Experiment experiment = Experiment.of(
                    trainer.architecture(Gcn.defaults().with("epochs", 0).with("balance", balance)));
            Baselines baselines = experiment.baselines(graph, experiment.run(graph));
            assertEquals(0.99, baselines.majorityAccuracy().mean(), 1e-9);
            assertEquals(balance.equals("auto"), baselines.mlp().orElseThrow().isBalanced());
        }
    }

    @Test
    void theMlpGetsNoMoreEpochsThanTheModel() throws IOException {
        Graph small = Communities.of(30, 60, 3, false);
        Experiment brief = Experiment.of(Trainer.of(Gcn.defaults().with("epochs", 3)));
        assertEquals(
                3,
                brief.baselines(small, brief.run(small))
                        .mlp()
                        .orElseThrow()
                        .runs()
                        .get(0)
                        .epochs());
    }
}
