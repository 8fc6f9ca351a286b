package org.gnn4j.tune;

import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Structure;
import org.gnn4j.model.Appnp;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.Residual;
import org.gnn4j.model.Sign;
import org.gnn4j.model.TwoOrder;

/**
 * The few models that between them do well on most graphs. The first of each family is always tried. Each further one
 * costs more, and is tried only if the one before it was among the best.
 */
final class Shortlist {
    /** For many labels and few features, which leave little to regularise. */
    private static final Architecture LIGHT = Residual.defaults()
            .with(Map.of(
                    "layers",
                    3,
                    "inputDropout",
                    0,
                    "weightDecay",
                    0,
                    "dropout",
                    0.2,
                    "patience",
                    30,
                    "structure",
                    Structure.DEGREE));

    static final List<List<Architecture>> FAMILIES = List.of(
            // The cheapest that reads the edges.
            List.of(Sign.defaults()),
            // Edges that say nothing.
            List.of(Mlp.defaults()),
            // Telling features, and neighbours that may differ.
            List.of(Residual.defaults(), Residual.defaults().with(Map.of("layers", 1, "consistency", 1))),
            // Few labels, and neighbours that are alike.
            List.of(
                    TwoOrder.defaults().with("patience", 40),
                    Appnp.defaults()
                            .with(Map.of(
                                    "alpha",
                                    0.1,
                                    "weightDecay",
                                    1e-3,
                                    "consistency",
                                    1.5,
                                    "dropNode",
                                    0.5,
                                    "dropout",
                                    0.5,
                                    "averaging",
                                    0.9))),
            // Classes that may take many steps to tell.
            List.of(LIGHT, LIGHT.with(Map.of("layers", 10, "hidden", 32, "dropout", 0.1, "learningRate", 0.02))));

    private Shortlist() {}

    /** The families with only the models of these names. */
    static List<List<Architecture>> of(List<String> names) {
        return FAMILIES.stream()
                .map(family -> family.stream()
                        .filter(model -> names.contains(model.name()))
                        .toList())
                .filter(family -> !family.isEmpty())
                .toList();
    }
}
