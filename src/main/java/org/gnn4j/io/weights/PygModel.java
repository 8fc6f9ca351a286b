package org.gnn4j.io.weights;

import java.util.List;
import java.util.Map;

/** The models of PyTorch Geometric that can be imported, and how much of each. */
@SuppressWarnings("ImmutableEnumChecker") // List.of and Map.of cannot change.
enum PygModel {
    GCN(
            "GCN",
            List.of("lin.weight", "bias"),
            Map.of(
                    "act", List.of("relu"),
                    "aggr", List.of("add", "sum"),
                    "normalize", List.of("true"),
                    "improved", List.of("false"),
                    "add_self_loops", List.of("true"))),
    SAGE(
            "GraphSAGE",
            List.of("lin_l.weight", "lin_l.bias", "lin_r.weight"),
            Map.of("act", List.of("relu", "elu"), "aggr", List.of("mean"), "normalize", List.of("false"))),
    GAT(
            "GAT",
            List.of("lin.weight", "att_src", "att_dst", "bias"),
            Map.of(
                    "act", List.of("relu", "elu"),
                    "aggr", List.of("add", "sum"),
                    "add_self_loops", List.of("true"),
                    "negative_slope", List.of("0.2")));

    final String title;

    /** The keys that a layer may have. */
    final List<String> keys;

    /** The key that every layer has. */
    final String weight;

    /** For each argument that a state dict does not show, the values that gnn4j computes. PyG's default is first. */
    final Map<String, List<String>> arguments;

    PygModel(String title, List<String> keys, Map<String, List<String>> arguments) {
        this.title = title;
        this.keys = keys;
        this.weight = keys.get(0);
        this.arguments = arguments;
    }
}
