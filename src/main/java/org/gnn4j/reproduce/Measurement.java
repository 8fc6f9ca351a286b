package org.gnn4j.reproduce;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.experiment.LabelPropagation;
import org.gnn4j.experiment.Probe;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;

/** What one run does. Its named figures depend only on its settings, the graph, the split and the seed. */
interface Measurement {
    String TEST = "test";

    /** Tells it from others with the same settings. It is part of a journal's keys, so it must never change. */
    String name();

    Map<String, String> settings();

    Map<String, Double> take(Graph graph, Split split, long seed, int threads);

    /** A measurement of one model. */
    interface OfModel extends Measurement {
        Architecture model();

        /** Trains on the whole graph or runs out of memory: partitions would make the figures depend on the heap. */
        default Trainer trainer(long seed, int threads) {
            return Trainer.of(model()).seed(seed).threads(threads).batches(1).heap(Long.MAX_VALUE);
        }

        /** Journals hold hashes of the simple names of the implementing records. */
        @Override
        default String name() {
            return getClass().getSimpleName() + " " + model().name();
        }

        @Override
        default Map<String, String> settings() {
            return model().settingsAsText();
        }
    }

    /** Trains a classifier. */
    record Trained(Architecture model) implements OfModel {
        @Override
        public Map<String, Double> take(Graph graph, Split split, long seed, int threads) {
            Training training = trainer(seed, threads).fit(graph, split);
            return Map.of(TEST, training.test().accuracy());
        }
    }

    /** Trains an encoder and probes it. The probe's curve comes along, so that no encoder is trained twice. */
    record Probed(Architecture model) implements OfModel {
        static final List<Integer> EPOCHS = List.of(1, 5, 10, 20, 30, 50, 75, 100, 150, 200, 250, 300, 350, 400);

        static String testAfter(int epoch) {
            return TEST + "@" + epoch;
        }

        @Override
        public Map<String, Double> take(Graph graph, Split split, long seed, int threads) {
            Trainer trainer = trainer(seed, threads);
            Encoder encoder = trainer.fitEncoder(graph).encoder();
            Embeddings embeddings;
            try (Workers workers = trainer.workers()) {
                embeddings = encoder.embed(graph, workers);
            }
            Training probe = Probe.fit(embeddings, split, trainer);
            Map<String, Double> figures = new HashMap<>();
            figures.put(TEST, probe.test().accuracy());
            List<Epoch> curve =
                    testCurve(trainer.architecture(probe.classifier().architecture()), embeddings, split);
            for (int epoch : EPOCHS) {
                figures.put(testAfter(epoch), curve.get(epoch - 1).validationAccuracy());
            }
            return figures;
        }

        /** Replays the chosen probe with the test nodes in the validation nodes' place. Only its curve is kept. */
        private static List<Epoch> testCurve(Trainer probe, Embeddings embeddings, Split split) {
            Graph frozen = embeddings.graph().withFeatures(embeddings.matrix());
            return probe.fit(frozen, Split.of(frozen, split.train(), split.test(), new int[0]))
                    .epochs();
        }
    }

    /** Spreads the training labels along the edges. */
    record Propagated() implements Measurement {
        @Override
        public String name() {
            return "label-propagation";
        }

        @Override
        public Map<String, String> settings() {
            return Map.of();
        }

        @Override
        public Map<String, Double> take(Graph graph, Split split, long seed, int threads) {
            try (Workers workers = Workers.of(threads)) {
                return Map.of(TEST, LabelPropagation.testAccuracy(graph, split, workers));
            }
        }
    }
}
