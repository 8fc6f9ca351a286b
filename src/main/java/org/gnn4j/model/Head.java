package org.gnn4j.model;

import java.util.Map;
import java.util.OptionalInt;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;

/** What a network's outputs mean, such as the logits of some classes. A trained model keeps its head. Immutable. */
public interface Head {
    /** For example {@code classes}. A model file holds the {@link #description} under this name. */
    String name();

    /** How many outputs a node must have; empty where the architecture decides. */
    OptionalInt width();

    /** Records what turns outputs into predictions, such as a softmax. */
    default Tensor predictions(Tensor outputs) {
        return outputs;
    }

    /** The predictions for outputs that are already computed. */
    default DenseMatrix predictions(DenseMatrix outputs, Workers workers) {
        return predictions(Tape.forInference(workers).constant(outputs)).compute();
    }

    /** All that it holds, as maps, lists, texts, numbers and booleans. */
    default Map<String, Object> description() {
        return Map.of();
    }

    /** A head of this kind with a saved {@link #description}. */
    default Head restored(Map<String, Object> description) {
        return this;
    }
}
