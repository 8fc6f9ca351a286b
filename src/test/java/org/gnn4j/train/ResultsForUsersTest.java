package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Gcn;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.api.Test;

class ResultsForUsersTest {
    private static final Graph GRAPH = Communities.of(120, 400, 9, false);
    private static final Training TRAINING = Trainer.of(Gcn.defaults().with(Map.of("hidden", 5, "epochs", 30)))
            .fit(GRAPH, Split.stratified(GRAPH, 0.5, 0.2, 1));

    @Test
    void predictionsCanBeListedRankedAndAskedByName() {
        Predictions predictions = TRAINING.classifier().predict(GRAPH, "7", "3");
        assertEquals(List.of("7", "3"), predictions.ids());
        List<Predictions.Prediction> listed = new ArrayList<>();
        predictions.forEach(listed::add);
        assertEquals(
                new Predictions.Prediction("3", predictions.label("3"), predictions.confidence("3")), listed.get(1));
        List<Predictions.Prediction> top = predictions.top("7", 2);
        assertEquals(listed.get(0), top.get(0));
        assertEquals(2, top.size());
        assertEquals(
                predictions.probability("7", top.get(1).label()), top.get(1).probability());
        assertTrue(top.get(1).probability() < top.get(0).probability());
        assertThrows(IllegalArgumentException.class, () -> predictions.probability("7", "no such class"));
    }

    @Test
    void aClassifierEmbedsByItsHiddenLayer() {
        Embeddings all = TRAINING.classifier().embed(GRAPH);
        assertEquals(5, all.dimension());
        assertArrayEquals(
                all.vector("7"), TRAINING.classifier().embed(GRAPH, "7").vector("7"), 1e-5f);
    }

    @Test
    void resultsPrintAsOneShortLine() {
        Classifier classifier = TRAINING.classifier();
        for (Object result :
                List.of(TRAINING, classifier, classifier.predict(GRAPH), classifier.embed(GRAPH), TRAINING.test())) {
            assertTrue(result.toString().matches("[^@\\n]{10,160}"), result.toString());
        }
    }
}
