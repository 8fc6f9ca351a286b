package org.gnn4j.tune;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.gnn4j.model.Architecture;

/** One way to vary an architecture. It knows settings by name alone, so it serves any model that has them. */
@FunctionalInterface
interface Move {
    /** The search space, with the moves that help most often first. */
    List<Move> ALL = List.of(
            Move::withConsistency,
            number("weightDecay", decay -> decay == 0 ? 1e-4 : 3 * decay),
            number("consistency", weight -> 2 * weight),
            number("dropout", rate -> Math.max(0, rate - 0.2)),
            withinConsistency(number("sharpening", temperature -> Math.max(0.3, temperature - 0.2))),
            number("weightDecay", decay -> decay < 1e-5 ? 0 : decay / 5),
            number("hidden", width -> Math.min(1024, 2 * width)),
            number("hidden", width -> Math.max(8, width / 2)),
            withinConsistency(number("views", views -> Math.min(4, 2 * views))),
            number("dropout", rate -> Math.min(0.9, rate + 0.15)),
            number("inputDropout", rate -> rate == 0 ? 0.5 : 0),
            choice("structure", "neighbours"),
            choice("structure", "degree"),
            number("alpha", share -> share / 2),
            number("layers", Move::deeper),
            choice("scaling", "auto"),
            choice("scaling", "quantiles"),
            choice("scaling", "row-sum"),
            number("learningRate", rate -> rate / 2),
            number("alpha", share -> Math.min(0.95, 2 * share)),
            number("layers", Move::shallower),
            number("steps", Move::shallower),
            number("order", Move::shallower),
            number("dropEdge", rate -> rate == 0 ? 0.3 : 0),
            number("learningRate", rate -> 2 * rate),
            number("consistency", weight -> weight / 2),
            number("dropNode", rate -> Math.max(0, rate - 0.25)),
            number("dropNode", rate -> Math.min(0.75, rate + 0.25)),
            number("steps", Move::deeper),
            number("order", Move::deeper),
            choice("residual", "true"),
            choice("scaling", "none"),
            number("layerDecay", decay -> decay / 10),
            number("layerDecay", decay -> 10 * decay),
            number("lambda", lambda -> 2 * lambda));

    /** The new values, given all present ones; none if the move does not apply. */
    Map<String, Object> changes(Map<String, Object> settings);

    /** The varied architecture, unless the move does not apply or the architecture refuses the values. */
    default Optional<Architecture> applyTo(Architecture architecture) {
        Map<String, Object> changes = changes(architecture.settings());
        try {
            return changes.isEmpty() ? Optional.empty() : Optional.of(architecture.with(changes));
        } catch (IllegalArgumentException outOfRange) {
            return Optional.empty();
        }
    }

    /** GRAND's recipe. Its parts help only together, and it needs patience, because it goes on gaining slowly. */
    private static Map<String, Object> withConsistency(Map<String, Object> settings) {
        if (!isOff(settings.get("consistency"))) {
            return Map.of();
        }
        Map<String, Object> changes = new HashMap<>(Map.of(
                "consistency", 1, "dropNode", 0.5, "stopping", "best-accuracy", "patience", 200, "epochs", 2000));
        if (settings.get("dropout") instanceof Double rate) {
            changes.put("dropout", Math.min(0.5, rate));
        }
        return changes;
    }

    private static Move withinConsistency(Move move) {
        return settings -> isOff(settings.get("consistency")) ? Map.of() : move.changes(settings);
    }

    private static boolean isOff(Object weight) {
        return weight instanceof Double value && value == 0;
    }

    private static Move number(String name, DoubleUnaryOperator change) {
        return settings -> {
            if (settings.get(name) instanceof Integer count) {
                return Map.of(name, (int) change.applyAsDouble(count));
            }
            return settings.get(name) instanceof Double value
                    ? Map.of(name, rounded(change.applyAsDouble(value)))
                    : Map.of();
        };
    }

    private static Move choice(String name, String value) {
        return settings -> settings.containsKey(name) ? Map.of(name, value) : Map.of();
    }

    private static double deeper(double depth) {
        return depth < 4 ? depth + 1 : 2 * depth;
    }

    private static double shallower(double depth) {
        return depth <= 4 ? depth - 1 : depth / 2;
    }

    /** Two digits, so that settings read well and two routes to one value meet. */
    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(2)).doubleValue();
    }
}
