package org.gnn4j.model;

import java.util.ArrayList;
import java.util.List;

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

    private Architectures() {}

    public static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Entry entry : ALL) {
            names.add(entry.defaults.name());
        }
        return names;
    }

    /** The model of this name, or an {@link IllegalArgumentException} that lists the names. */
    public static Architecture of(String name, Preset preset) {
        for (Entry entry : ALL) {
            if (entry.defaults.name().equals(name)) {
                return preset == Preset.PAPER ? entry.paper : entry.defaults;
            }
        }
        throw new IllegalArgumentException(
                "there is no model '" + name + "'; choose from " + String.join(", ", names()));
    }
}
