package org.gnn4j.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The built-in models, by name. */
public final class Architectures {
    private record Entry(Architecture defaults, Architecture paper) {}

    private static final List<Entry> ALL = List.of(
            new Entry(TwoOrder.defaults(), TwoOrder.paper()),
            new Entry(Gcn.defaults(), Gcn.paper()),
            new Entry(Sage.defaults(), Sage.paper()),
            new Entry(Gat.defaults(), Gat.paper()),
            new Entry(DynamicDeep.defaults(), DynamicDeep.paper()),
            new Entry(ChebNet.defaults(), ChebNet.paper()),
            new Entry(Appnp.defaults(), Appnp.paper()),
            new Entry(Gcnii.defaults(), Gcnii.paper()),
            new Entry(JkNet.defaults(), JkNet.paper()),
            new Entry(Residual.defaults(), Residual.paper()),
            new Entry(Sign.defaults(), Sign.paper()),
            new Entry(Mlp.defaults(), Mlp.paper()),
            new Entry(DualView.defaults(), DualView.paper()),
            new Entry(Grace.defaults(), Grace.paper()));

    private static final Map<String, Double> MOST_ON_LARGE =
            Map.of("dropout", 0.2, "inputDropout", 0.2, "attentionDropout", 0.2, "weightDecay", 5e-5);

    private Architectures() {}

    public static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Entry entry : ALL) {
            names.add(entry.defaults.name());
        }
        return names;
    }

    /** What {@link Preset#LARGE} makes of a classifier's settings. */
    public static Architecture forLargeGraph(Architecture model) {
        if (model instanceof SelfSupervised) {
            return model;
        }
        Map<String, Object> changes = new HashMap<>();
        model.settings().forEach((name, value) -> {
            if (value instanceof Double amount && MOST_ON_LARGE.containsKey(name)) {
                changes.put(name, Math.min(amount, MOST_ON_LARGE.get(name)));
            }
        });
        if (model instanceof DynamicDeep) {
            changes.put("smoothEnds", true);
        }
        return model.with(changes);
    }

    /** The model of this name, or an {@link IllegalArgumentException} that lists the names. */
    public static Architecture of(String name, Preset preset) {
        for (Entry entry : ALL) {
            if (entry.defaults.name().equals(name)) {
                return preset == Preset.PAPER
                        ? entry.paper
                        : preset == Preset.LARGE ? forLargeGraph(entry.defaults) : entry.defaults;
            }
        }
        throw new IllegalArgumentException(
                "there is no model '" + name + "'; choose from " + String.join(", ", names()));
    }
}
