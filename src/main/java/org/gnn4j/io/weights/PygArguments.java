package org.gnn4j.io.weights;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** How a model was built and run in PyTorch Geometric, as far as its state dict does not tell. */
final class PygArguments {
    private static final Map<String, List<String>> OF_EVERY_MODEL = Map.of(
            "norm", List.of("none"),
            "jk", List.of("none"),
            "flow", List.of("source_to_target"),
            "directed", List.of("false"));

    private final Map<String, List<String>> choices = new TreeMap<>(OF_EVERY_MODEL);
    private final Map<String, String> values = new HashMap<>();

    /** Refuses an argument that is unknown, or whose value gnn4j cannot compute. */
    PygArguments(PygModel model, Map<String, String> given) {
        choices.putAll(model.arguments);
        for (Map.Entry<String, String> argument : given.entrySet()) {
            String name = argument.getKey(), value = argument.getValue().strip().toLowerCase(Locale.ROOT);
            if (!choices.containsKey(name)) {
                throw new IllegalArgumentException("the import of a " + model.title + " takes no argument '" + name
                        + "'; the weights show all but " + String.join(", ", choices.keySet()));
            }
            if (!name.equals("negative_slope") && !choices.get(name).contains(value)) {
                boolean isDirection = name.equals("flow") || name.equals("directed");
                throw new IllegalArgumentException("a " + model.title + " with " + name + "=" + argument.getValue()
                        + " cannot be imported"
                        + (isDirection ? ", as gnn4j has no directed propagation" : "")
                        + "; expected " + String.join(" or ", choices.get(name)));
            }
            values.put(name, value);
        }
    }

    /** The value given, or PyG's default. */
    String get(String name) {
        return values.getOrDefault(name, choices.get(name).get(0));
    }
}
