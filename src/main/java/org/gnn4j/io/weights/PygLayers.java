package org.gnn4j.io.weights;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Puts the layers of a state dict in the order in which they run, which a safetensors file does not keep. */
final class PygLayers {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private PygLayers() {}

    /**
     * Names that differ only in their numbers run in the order of those. Among other names, the widths must show which
     * layer is the first and which the last.
     */
    static List<String> inOrder(Collection<String> names, ToIntFunction<String> in, ToIntFunction<String> out) {
        List<String> layers = new ArrayList<>(names);
        layers.sort(Comparator.comparing(PygLayers::withPaddedNumbers));
        if (differOnlyInNumbers(layers)) {
            return layers;
        }
        List<String> first = unmatched(layers, in, out), last = unmatched(layers, out, in);
        layers.removeAll(first);
        layers.removeAll(last);
        if (first.size() > 1
                || last.size() > 1
                || !differOnlyInNumbers(layers)
                || (!first.isEmpty() && first.equals(last))) {
            throw new IllegalArgumentException("the names and widths of the layers " + names + " show no order;"
                    + " expected a plain stack, so number its layers as they run: conv1, conv2 and so on");
        }
        layers.addAll(0, first);
        layers.addAll(last);
        return layers;
    }

    /** The layers whose width at one end fits the other end of no other layer. */
    private static List<String> unmatched(
            List<String> layers, ToIntFunction<String> end, ToIntFunction<String> otherEnd) {
        return layers.stream()
                .filter(layer -> layers.stream()
                        .noneMatch(
                                other -> !other.equals(layer) && otherEnd.applyAsInt(other) == end.applyAsInt(layer)))
                .toList();
    }

    private static boolean differOnlyInNumbers(List<String> names) {
        return names.stream()
                        .map(name -> NUMBER.matcher(name).replaceAll(""))
                        .distinct()
                        .count()
                <= 1;
    }

    /** Sorts conv2 before conv10. */
    private static String withPaddedNumbers(String name) {
        return NUMBER.matcher(name).replaceAll(number -> String.format("%20s", number.group()));
    }
}
