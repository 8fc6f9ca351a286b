package org.gnn4j.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.TrainedModel;
import org.gnn4j.train.Trainer;

/** Treats classifiers and encoders alike, for the tests of model files. */
final class Models {
    /** A double cannot hold it. */
    static final long SEED = Long.MAX_VALUE - 1;

    /** A node's label, empty for an encoder, and its probabilities or its vector. Equal only if every bit is. */
    record Output(String id, String label, List<Float> numbers) {
        Output(String id, String label, float[] numbers) {
            this(id, label, new ArrayList<>());
            for (float number : numbers) {
                this.numbers.add(number);
            }
        }
    }

    private Models() {}

    static Architecture small(Architecture architecture) {
        Architecture narrow = architecture.with("hidden", 8);
        return narrow.settings().containsKey("layers") ? narrow.with("layers", 3) : narrow;
    }

    static TrainedModel train(Architecture architecture, Graph graph) {
        Trainer trainer = Trainer.of(architecture).seed(SEED).threads(1);
        return architecture instanceof SelfSupervised
                ? trainer.fitEncoder(graph).encoder()
                : trainer.fit(graph, Split.stratified(graph, 0.6, 0.2, 1)).classifier();
    }

    static TrainedModel load(Path file, Architecture kind) throws IOException {
        return kind instanceof SelfSupervised ? ModelFile.loadEncoder(file) : ModelFile.loadClassifier(file);
    }

    static byte[] bytes(TrainedModel model) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelFile.save(model, out);
        return out.toByteArray();
    }

    static List<Output> outputs(TrainedModel model, Graph graph) {
        Predictions predictions = model instanceof Classifier classifier ? classifier.predict(graph) : null;
        Embeddings embeddings = model instanceof Encoder encoder ? encoder.embed(graph) : null;
        List<Output> outputs = new ArrayList<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            String id = graph.id(node);
            outputs.add(
                    predictions == null
                            ? new Output(id, "", embeddings.vector(id))
                            : new Output(id, predictions.label(id), predictions.probabilities(id)));
        }
        return outputs;
    }
}
