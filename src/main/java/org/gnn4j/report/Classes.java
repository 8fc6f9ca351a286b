package org.gnn4j.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.inspect.LabelFacts;

/** A graph's classes as every part of a report orders and names them. A class's rank picks its colour and marker. */
final class Classes {
    /** Up to this many keep the graph's order, and have room for their names in pictures. More are ranked by size. */
    private static final int FEW = 12;

    /** Pictures tell this many classes apart, and pool the rest. */
    private static final int MOST_SHOWN = 48;

    private static final int LONGEST_KEY = 3;
    private static final int LONGEST_NAME = 80;

    private final List<String> names;
    private final int[] sizes;
    private final List<Integer> labels;
    private final int[] ranks;
    private final boolean numbered;

    Classes(Graph graph) {
        names = graph.classNames();
        sizes = LabelFacts.classSizes(graph);
        numbered = names.stream().anyMatch(name -> name.length() > LONGEST_KEY);
        labels = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparingInt(label -> areFew() ? label : -sizes[label]))
                .toList();
        ranks = new int[names.size()];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[labels.get(rank)] = rank;
        }
    }

    int count() {
        return names.size();
    }

    boolean areFew() {
        return count() <= FEW;
    }

    /** How many classes the pictures tell apart. All others share the {@link #slot} of this number. */
    int shown() {
        return Math.min(count(), MOST_SHOWN);
    }

    /** The class's rank if it is shown, and else {@link #shown()}. */
    int slot(int label) {
        return Math.min(ranks[label], shown());
    }

    int label(int rank) {
        return labels.get(rank);
    }

    /** The nodes of the whole graph that have this class. */
    int size(int rank) {
        return sizes[label(rank)];
    }

    String name(int rank) {
        return Captions.shortened(names.get(label(rank)), LONGEST_NAME);
    }

    /** What stands for a class where there is no room: its name if all names are tiny, and else a number. */
    String key(int rank) {
        return numbered ? Integer.toString(rank + 1) : name(rank);
    }

    /** Writes the name, after the number that stands for it. */
    Markup write(Markup out, int rank) {
        if (numbered) {
            out.element("span", key(rank), "class", "key");
        }
        return out.isolated(name(rank));
    }

    /** Writes the marker that the class has on the map, and then as {@link #write}. */
    Markup writeWithMarker(Markup out, int rank) {
        boolean own = rank < shown();
        return write(Palette.swatch(out, own ? rank : 0, own ? Palette.markerClass(rank) : "pooled"), rank);
    }
}
