package org.gnn4j.tune;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Structure;
import org.gnn4j.model.Appnp;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.Residual;
import org.gnn4j.model.Sign;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.train.network.Inference;

/**
 * The few models that between them do well on most graphs. The first of each family is always tried. Each further one
 * costs more, and is tried only if the one before it was among the best.
 */
final class Shortlist {
    /** For many labels and few features. */
    private static final Architecture LIGHT = Residual.defaults()
            .with(Map.of(
                    "layers",
                    3,
                    "inputDropout",
                    0.3,
                    "weightDecay",
                    0,
                    "dropout",
                    0.5,
                    "learningRate",
                    0.02,
                    "patience",
                    30,
                    "structure",
                    Structure.DEGREE,
                    "scaling",
                    FeatureScaling.QUANTILES));

    private static final Architecture DEEP =
            LIGHT.with(Map.of("layers", 16, "hidden", 32, "inputDropout", 0, "dropout", 0.2, "patience", 60));

    /** With more features, depth is not what is missing. */
    private static final int MOST_FEATURES_FOR_DEPTH = 64;

    /** A few columns get these features unasked. A matrix does not, since its nodes' numbers mean nothing in another graph. */
    private static final Architecture BY_NEIGHBOURS =
            TwoOrder.defaults().with(Map.of("patience", 40, "structure", Structure.NEIGHBOURS));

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
            List.of(LIGHT, DEEP),
            // A matrix too narrow to tell the classes.
            List.of(BY_NEIGHBOURS));

    private Shortlist() {}

    /** The model as it is to be tried on this graph, if at all. */
    static Optional<Architecture> on(Graph graph, Architecture model) {
        if (model.equals(DEEP) && graph.features().columns() + graph.columns().size() > MOST_FEATURES_FOR_DEPTH) {
            return Optional.empty();
        }
        if (model.equals(BY_NEIGHBOURS)
                && (graph.features().columns() == 0 || Inference.isLarge(graph) || !graph.hasFewFeatures())) {
            return Optional.empty();
        }
        if (!Inference.isLarge(graph)) {
            return Optional.of(model);
        }
        Architecture large = Architectures.forLargeGraph(model);
        // It must show its worth within a hundred steps.
        return Optional.of(
                model.equals(Residual.defaults())
                        ? large.with(Map.of("learningRate", 0.03, "inputDropout", 0))
                        : large);
    }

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
