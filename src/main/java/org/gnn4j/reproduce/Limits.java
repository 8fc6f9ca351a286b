package org.gnn4j.reproduce;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.model.Architecture;

/**
 * How far a paper's experiments are cut down. An empty list, or 0, leaves that choice to the paper.
 *
 * @param epochs the most epochs of any model
 * @param hidden the greatest width of any model
 */
record Limits(List<Integer> depths, int runs, int epochs, int hidden) {
    static final Limits NONE = new Limits(List.of(), 0, 0, 0);

    /** These limits, and the other's where these set none. */
    Limits orElse(Limits other) {
        return new Limits(
                depths.isEmpty() ? other.depths : depths,
                runs == 0 ? other.runs : runs,
                epochs == 0 ? other.epochs : epochs,
                hidden == 0 ? other.hidden : hidden);
    }

    Architecture applyTo(Architecture architecture) {
        Map<String, Object> limited = new HashMap<>();
        Map.of("epochs", epochs, "hidden", hidden).forEach((name, most) -> {
            if (most > 0 && architecture.settings().get(name) instanceof Integer value && value > most) {
                limited.put(name, most);
            }
        });
        return architecture.with(limited);
    }
}
