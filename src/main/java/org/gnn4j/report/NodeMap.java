package org.gnn4j.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;

/** A scatter plot of nodes. A class is told by its colour, by its marker, and by a label where it is densest. */
final class NodeMap {
    private static final int SIDE = 360;
    private static final int MARGIN = 12;
    private static final int LONGEST_LABEL = 18;

    // A label's size on a phone, where it is largest against the picture.
    private static final double LETTER_WIDTH = 7;
    private static final double LINE_HEIGHT = 13;

    /** A point at this distance counts half towards a place's density. */
    private static final double NEAR = SIDE / 16.0;

    /** How many of a class's points are tried as the place of its label. */
    private static final int CANDIDATES = 60;

    private record Spot(double x, double y) {}

    private record Label(String text, double x, double y, double halfWidth) {
        boolean overlaps(Label other) {
            return Math.abs(x - other.x) < halfWidth + other.halfWidth && Math.abs(y - other.y) < LINE_HEIGHT;
        }
    }

    private final Classes classes;

    /** By slot, and last the nodes without a label. */
    private final List<List<Spot>> groups = new ArrayList<>();

    private final double height;
    private final double markerScale;

    NodeMap(Graph graph, Classes classes, int[] nodes, DenseMatrix places) {
        this.classes = classes;
        this.markerScale = Math.min(1, Math.max(0.5, 15 / Math.sqrt(nodes.length)));
        for (int group = 0; group < classes.shown() + 2; group++) {
            groups.add(new ArrayList<>());
        }
        double[] least = {Double.MAX_VALUE, Double.MAX_VALUE}, most = {-Double.MAX_VALUE, -Double.MAX_VALUE};
        for (int i = 0; i < 2 * nodes.length; i++) {
            least[i % 2] = Math.min(least[i % 2], places.get(i / 2, i % 2));
            most[i % 2] = Math.max(most[i % 2], places.get(i / 2, i % 2));
        }
        double width = most[0] - least[0], tall = most[1] - least[1];
        double scale = (SIDE - 2 * MARGIN) / Math.max(Float.MIN_NORMAL, Math.max(width, tall));
        this.height = Math.max(SIDE / 2.0, scale * tall + 2 * MARGIN);
        for (int i = 0; i < nodes.length; i++) {
            int label = graph.label(nodes[i]);
            groups.get(label == Graph.UNLABELLED ? classes.shown() + 1 : classes.slot(label))
                    .add(new Spot(
                            SIDE / 2.0 + scale * (places.get(i, 0) - least[0] - width / 2),
                            height / 2 + scale * (places.get(i, 1) - least[1] - tall / 2)));
        }
    }

    Markup draw(String description) {
        // The largest go first, so that they hide no rare class and get the best places for their labels.
        List<Integer> bySize = IntStream.range(0, classes.shown())
                .boxed()
                .sorted(Comparator.comparingInt(rank -> -classes.size(rank)))
                .toList();
        List<Spot> pooled = groups.get(classes.shown()), unlabelled = groups.get(classes.shown() + 1);
        boolean anyLabel = classes.shown() > 0;

        Markup out = new Markup().open("figure", "class", classes.areFew() ? "map" : "map crowded");
        String box = "0 0 " + SIDE + " " + Numbers.brief(height);
        out.open("svg", "viewBox", box, "role", "img", "aria-label", description);
        out.open("g", "transform", "scale(" + Numbers.significant(markerScale, 6) + ")");
        markers(out, unlabelled, 0, anyLabel ? "unlabelled" : Palette.markerClass(0));
        markers(out, pooled, 0, "pooled");
        for (int rank : bySize) {
            markers(out, groups.get(rank), rank, Palette.markerClass(rank));
        }
        out.close();
        List<Label> labels = new ArrayList<>();
        bySize.forEach(rank -> place(rank, labels));
        labels.forEach(label -> out.element("text", label.text(), "x", label.x(), "y", label.y()));
        out.close().open("ul", "class", "legend");
        for (int rank = 0; rank < classes.shown(); rank++) {
            classes.writeWithMarker(out.open("li"), rank).close();
        }
        if (!pooled.isEmpty()) {
            greyEntry(out, "pooled", Numbers.count(classes.count() - classes.shown()) + " smaller classes");
        }
        if (anyLabel && !unlabelled.isEmpty()) {
            greyEntry(out, "unlabelled", "no label");
        }
        return out.close().close();
    }

    private void markers(Markup out, List<Spot> spots, int look, String style) {
        StringBuilder path = new StringBuilder();
        for (Spot spot : spots) {
            path.append(Palette.marker(look, Math.rint(spot.x() / markerScale), Math.rint(spot.y() / markerScale)));
        }
        if (!spots.isEmpty()) {
            out.empty("path", "class", style, "d", path);
        }
    }

    private static void greyEntry(Markup out, String style, String name) {
        Palette.swatch(out.open("li"), 0, style).text(name).close();
    }

    /** Adds a label at the densest of the class's places that is still free, if there is one. */
    private void place(int rank, List<Label> labels) {
        String text = classes.areFew() ? Captions.shortened(classes.name(rank), LONGEST_LABEL) : classes.key(rank);
        double halfWidth = (LETTER_WIDTH * text.length() + 3) / 2;
        List<Spot> spots = groups.get(rank);
        Label best = null;
        double most = 0;
        for (int i = 0; i < spots.size(); i += 1 + spots.size() / CANDIDATES) {
            Spot spot = spots.get(i);
            Label label =
                    new Label(text, Math.max(halfWidth, Math.min(SIDE - halfWidth, spot.x())), spot.y(), halfWidth);
            double density = density(spot, spots);
            if (density > most && labels.stream().noneMatch(label::overlaps)) {
                best = label;
                most = density;
            }
        }
        if (best != null) {
            labels.add(best);
        }
    }

    private static double density(Spot centre, List<Spot> spots) {
        double density = 0;
        for (Spot spot : spots) {
            double dx = spot.x() - centre.x(), dy = spot.y() - centre.y();
            density += 1 / (1 + (dx * dx + dy * dy) / (NEAR * NEAR));
        }
        return density;
    }
}
