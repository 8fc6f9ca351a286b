package org.gnn4j.benchmarks;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;

/** The training jobs: a model with its paper's settings, but for those given here, on one graph. */
public enum Job {
    TWO_ORDER_CORA("two-order", Dataset.CORA, Map.of("hidden", 16)),
    TWO_ORDER_CITESEER("two-order", Dataset.CITESEER, Map.of("hidden", 16)),
    TWO_ORDER_DBLP("two-order", Dataset.DBLP, Map.of("hidden", 16)),
    TWO_ORDER_PHOTO("two-order", Dataset.PHOTO, Map.of("hidden", 64)),
    TWO_ORDER_CS("two-order", Dataset.CS, Map.of("hidden", 64)),
    DYNAMIC_DEEP_CORA("dynamic-deep", Dataset.CORA, Map.of("hidden", 64, "layers", 128)),
    DYNAMIC_DEEP_DBLP("dynamic-deep", Dataset.DBLP, Map.of("hidden", 64, "layers", 64)),
    RESIDUAL_CORA("residual", Dataset.CORA, Map.of("hidden", 64, "layers", 2)),
    RESIDUAL_PHOTO("residual", Dataset.PHOTO, Map.of("hidden", 64, "layers", 2)),
    RESIDUAL_TOLOKERS("residual", Dataset.TOLOKERS, Map.of("hidden", 64, "layers", 3)),
    DUAL_VIEW_CORA("dual-view", Dataset.CORA, Map.of("hidden", 512)),
    DUAL_VIEW_PHOTO("dual-view", Dataset.PHOTO, Map.of("hidden", 512)),
    GCN_CORA("gcn", Dataset.CORA, Map.of("hidden", 16)),
    GCN_CITESEER("gcn", Dataset.CITESEER, Map.of("hidden", 16)),
    GCN_DBLP("gcn", Dataset.DBLP, Map.of("hidden", 16)),
    GCN_MEDIUM("gcn", Dataset.MEDIUM, Map.of("hidden", 256)),
    SAGE_CORA("sage", Dataset.CORA, Map.of("hidden", 64)),
    SAGE_PHOTO("sage", Dataset.PHOTO, Map.of("hidden", 64)),
    GAT_CORA("gat", Dataset.CORA, Map.of("hidden", 64)),
    GAT_PHOTO("gat", Dataset.PHOTO, Map.of("hidden", 64));

    private static final int ENDLESS = 1_000_000;

    final String model;
    final Dataset dataset;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    final Map<String, Integer> settings;

    Job(String model, Dataset dataset, Map<String, Integer> settings) {
        this.model = model;
        this.dataset = dataset;
        this.settings = settings;
    }

    Architecture architecture() {
        Architecture architecture =
                Architectures.of(model, Preset.PAPER).with("patience", 0).with("epochs", ENDLESS);
        for (Map.Entry<String, Integer> setting : settings.entrySet()) {
            architecture = architecture.with(setting.getKey(), setting.getValue());
        }
        return architecture;
    }

    Split split(Graph graph) throws IOException {
        return SplitPlan.parse(dataset.split()).splits(graph, 1, 0).get(0);
    }

    /** Trains on the data set's graph until the listener throws a {@link CancellationException}. */
    void train(Graph graph, int threads, Consumer<Epoch> listener) throws IOException {
        Architecture architecture = architecture();
        Trainer trainer = Trainer.of(architecture).batches(1).threads(threads).listener(listener);
        try {
            if (architecture instanceof SelfSupervised) {
                trainer.fitEncoder(graph);
            } else {
                trainer.fit(graph, split(graph));
            }
        } catch (CancellationException expected) {
            // The listener has seen enough.
        }
    }
}
