package org.gnn4j.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Relation;
import org.gnn4j.graph.Structure;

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
            new Entry(Grace.defaults(), Grace.paper()),
            new Entry(FastRp.defaults(), FastRp.paper()));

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

    /**
     * The encoder that suits a graph, whatever its labels: {@link FastRp} where most nodes have few features or a tenth of
     * the edges join nodes of different types, and else {@link DualView}.
     */
    public static SelfSupervised encoderFor(Graph graph) {
        long all = 0, acrossTypes = 0;
        for (Map.Entry<Relation, Integer> relation : graph.relations().entrySet()) {
            all += relation.getValue();
            acrossTypes +=
                    relation.getKey().nodeType().equals(relation.getKey().neighbourType()) ? 0 : relation.getValue();
        }
        boolean few = graph.hasFewFeatures();
        if (!few && 10 * acrossTypes <= all) {
            return DualView.defaults();
        }
        // Ids would drown a matrix of features, so there they go only to the types that lack it.
        return FastRp.suiting(graph, few || graph.features().columns() == 0 ? Structure.NEIGHBOURS : Structure.AUTO);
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
