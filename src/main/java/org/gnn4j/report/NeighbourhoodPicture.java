package org.gnn4j.report;

import java.util.List;
import org.gnn4j.train.Explanation;
import org.gnn4j.train.Explanation.Link;
import org.gnn4j.train.Explanation.Node;

/** The nodes and edges of an {@link ExplanationDrawing}. */
final class NeighbourhoodPicture {
    /** Longer ids and labels are cut, and stand whole in the tooltip. */
    private static final int LONGEST_TEXT = 22;

    private static final double RADIUS = 22;
    private static final double LINE = 13;
    private static final double BEND = 0.2;

    /** From the top of a node to the foot of its two lines of text. */
    private static final double NODE_HEIGHT = 2 * RADIUS + 2 * LINE + 14;

    private final Explanation explanation;
    private final List<Node> nodes;
    private final Rings rings;
    private final double heaviest;
    private double left;
    private double right;
    private double top;
    private double bottom;

    NeighbourhoodPicture(Explanation explanation) {
        this.explanation = explanation;
        this.nodes = explanation.nodes();
        this.heaviest = Math.abs(nodes.get(0).weight());
        double widest = 2 * RADIUS;
        for (Node node : nodes) {
            widest = Math.max(widest, Captions.width(Captions.cut(node.id(), LONGEST_TEXT)));
            widest = Math.max(widest, Captions.width(Captions.cut(node.label(), LONGEST_TEXT)));
        }
        this.rings = new Rings(nodes, Math.hypot(widest, NODE_HEIGHT * 0.8));
        for (int i = 0; i < nodes.size(); i++) {
            left = Math.min(left, rings.x(i) - widest / 2 - 8);
            right = Math.max(right, rings.x(i) + widest / 2 + 8);
            top = Math.min(top, rings.y(i) - RADIUS - 10);
            bottom = Math.max(bottom, rings.y(i) - RADIUS + NODE_HEIGHT);
        }
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    /** Draws the picture with its top left corner here. */
    void draw(Markup svg, double x, double y) {
        String box = String.join(
                " ", Numbers.brief(left), Numbers.brief(top), Numbers.brief(width()), Numbers.brief(height()));
        svg.open("svg", "x", x, "y", y, "width", width(), "height", height(), "viewBox", box);
        for (int ring = 1; ring < rings.count(); ring++) {
            svg.empty("circle", "r", rings.radius(ring), "class", "ring");
        }
        for (Link link : explanation.links()) {
            int a = link.first(), b = link.second();
            boolean onPath = nodes.get(a).via() == b || nodes.get(b).via() == a;
            String path = "M" + point(a) + (onPath ? "L" : bend(a, b)) + point(b);
            svg.empty("path", "d", path, "class", onPath ? "path" : "edge");
        }
        for (int i = 0; i < nodes.size(); i++) {
            svg.open("g", "transform", "translate(" + point(i) + ")", "class", "node");
            node(svg, nodes.get(i));
            svg.close();
        }
        svg.close();
    }

    /** Other edges curve, since a straight one could hide along a path or seem to end at a node on its way. */
    private String bend(int a, int b) {
        double x = (rings.x(a) + rings.x(b)) / 2 + BEND * (rings.y(b) - rings.y(a));
        double y = (rings.y(a) + rings.y(b)) / 2 - BEND * (rings.x(b) - rings.x(a));
        return "Q" + Numbers.brief(x) + " " + Numbers.brief(y) + " ";
    }

    private String point(int node) {
        return Numbers.brief(rings.x(node)) + " " + Numbers.brief(rings.y(node));
    }

    private void node(Markup svg, Node node) {
        String weight = Captions.signed(node.weight());
        String distance = node.hops() == Node.UNCONNECTED ? "no path" : "hops: " + node.hops();
        svg.element("title", node.id() + ", predicted " + node.label() + ", " + distance + ", weight " + weight);
        if (node.hops() == 0) {
            shape(svg, node.weight() < 0, RADIUS + 4, "#fff", "explained");
        }
        // The node itself often outweighs each neighbour many times; the root keeps them from all looking white.
        double share = heaviest == 0 ? 0 : Math.sqrt(Math.abs(node.weight()) / heaviest);
        shape(svg, node.weight() < 0, RADIUS, shade(node.weight() < 0, share), "outline");
        svg.element("text", weight, "y", 4, "class", "weight");
        svg.element("text", Captions.cut(node.id(), LONGEST_TEXT), "y", RADIUS + LINE + 3, "class", "id");
        svg.element("text", Captions.cut(node.label(), LONGEST_TEXT), "y", RADIUS + 2 * LINE + 3, "class", "label");
    }

    /** A circle speaks for the label and a square against it, so that the sign does not rest on the hue. */
    static void shape(Markup svg, boolean against, double radius, String fill, String style) {
        if (against) {
            double half = radius - 2;
            svg.empty(
                    "rect", "x", -half, "y", -half, "width", 2 * half, "height", 2 * half, "fill", fill, "class",
                    style);
        } else {
            svg.empty("circle", "r", radius, "fill", fill, "class", style);
        }
    }

    /** From white at a share of 0 to a tint at 1 on which black figures can still be read. */
    static String shade(boolean against, double share) {
        int full = Integer.parseInt(Palette.colour(against ? 1 : 0).substring(1), 16), mixed = 1;
        for (int shift = 16; shift >= 0; shift -= 8) {
            mixed = (mixed << 8) | (int) Math.round(255 - 0.75 * share * (255 - ((full >> shift) & 255)));
        }
        return "#" + Integer.toHexString(mixed).substring(1);
    }
}
