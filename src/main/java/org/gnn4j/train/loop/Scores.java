package org.gnn4j.train.loop;

import java.util.Map;

/** The validation nodes' mean error, and their {@linkplain Task#scores scores} by name. */
public record Scores(double loss, Map<String, Double> byName) {
    /** Those of no nodes. */
    public static final Scores NONE = new Scores(Double.NaN, Map.of());

    /** The score that picks the epoch. */
    public double first() {
        return byName.isEmpty() ? Double.NaN : byName.values().iterator().next();
    }
}
