package org.gnn4j.train;

import java.util.List;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;

/** What classifiers and encoders share: an architecture, and the weights that it learned. */
public abstract sealed class TrainedModel permits Classifier, Encoder {
    final Network network;

    TrainedModel(Network network) {
        this.network = network;
    }

    public final Architecture architecture() {
        return network.architecture;
    }

    /** The names of the learned matrices. */
    public final List<String> weightNames() {
        return List.copyOf(network.weights.keySet());
    }

    /** A copy of one learned matrix. */
    public final DenseMatrix weight(String name) {
        DenseMatrix weight = network.weights.get(name);
        if (weight == null) {
            throw new IllegalArgumentException("there is no weight '" + name + "'; choose from " + weightNames());
        }
        return weight.copy();
    }
}
