package consumer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.Overlay;
import org.gnn4j.graph.Split;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Gcn;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.Trainer;

/** Trains on a synthetic graph, saves, loads and classifies a new node. Prints its class and the kernels. */
public final class Main {
    public static void main(String[] args) throws IOException {
        GraphBuilder builder = Graph.builder();
        for (int i = 0; i < 60; i++) {
            builder.row("n" + i, Map.of("size", i % 2 + i / 100.0))
                    .label("n" + i, i % 2 == 0 ? "small" : "large")
                    .edge("n" + i, "n" + (i + 2) % 60);
        }
        Graph graph = builder.build();
        Classifier trained = Trainer.of(Gcn.defaults().with("epochs", 30))
                .fit(graph, Split.stratified(graph, 0.6, 0.2, 1))
                .classifier();
        Path file = Path.of("model.safetensors");
        ModelFile.save(trained, file);

        Overlay overlay = Graph.builder()
                .row("new", Map.of("size", 1.4))
                .edge("new", "n31")
                .buildOver(graph);
        Predictions loaded = ModelFile.loadClassifier(file).predict(overlay, "new");
        if (!Arrays.equals(
                loaded.probabilities("new"), trained.predict(overlay, "new").probabilities("new"))) {
            throw new AssertionError("the loaded model gives other probabilities");
        }
        System.out.println(loaded.label("new") + " " + Workers.kernels());
    }
}
