package org.gnn4j.graph.encode;

import java.util.function.Function;

/**
 * Lets {@code graph.inspect} read what is behind two exported classes without their showing it to users, in the manner of
 * the JDK's {@code SharedSecrets}. {@code FeatureEncoding} registers the readers when it is loaded.
 */
public final class Internals {
    private static Function<Object, Layout> layouts;
    private static Function<Object, Nodes> views;

    private Internals() {}

    public static void register(Function<Object, Layout> layoutOf, Function<Object, Nodes> nodesOf) {
        layouts = layoutOf;
        views = nodesOf;
    }

    public static Layout layoutOf(Object featureEncoding) {
        return layouts.apply(featureEncoding);
    }

    public static Nodes nodesOf(Object graphView) {
        return views.apply(graphView);
    }
}
