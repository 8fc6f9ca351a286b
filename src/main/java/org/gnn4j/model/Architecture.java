package org.gnn4j.model;

import java.util.Map;
import org.gnn4j.autodiff.Tensor;

/**
 * A model before training: its settings and its forward function. Write one as a record, and {@link #settings} and
 * {@link #with} work on its components. It holds no weights, no graph and no state.
 */
public interface Architecture {
    /** For example {@code two-order}. */
    String name();

    /** The most propagations on any path from the features to the output. */
    int hops();

    /** How to train it. */
    TrainingSettings training();

    /** Records the computation of one row for each node: a classifier's logits, or an embedding. */
    Tensor forward(Context context);

    /** For weights whose start depends on the data: by name, a factor to apply before the first epoch, 1 × 1 or of their shape. */
    default Map<String, Tensor> startingScales(Context context) {
        return Map.of();
    }

    /** Every setting by name, those of {@link #training} included. */
    default Map<String, Object> settings() {
        return Settings.of(this);
    }

    /** The settings that are numbers, booleans, enums or texts, spelled as {@link #with} reads them. */
    default Map<String, String> settingsAsText() {
        return Settings.asText(settings());
    }

    /**
     * A copy with one setting changed.
     *
     * @param value of the setting's type, or text that spells such a value
     * @throws IllegalArgumentException if there is no such setting, or the value is out of its range
     */
    default Architecture with(String setting, Object value) {
        return with(Map.of(setting, value));
    }

    /** A copy with several settings changed at once, so that none is checked against another's old value. */
    default Architecture with(Map<String, ?> settings) {
        return Settings.with(this, settings);
    }
}
