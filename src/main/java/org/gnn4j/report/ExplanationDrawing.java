package org.gnn4j.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.train.Explanation;
import org.gnn4j.train.Explanation.Feature;

/**
 * An explanation as one SVG image that needs nothing else: the node's neighbourhood shaded by weight, and under it a bar
 * for each feature. Ids, labels and names are shown as text.
 *
 * <pre>{@code
 * ExplanationDrawing.of(classifier.explain(graph, "n42")).write(Path.of("n42.svg"));
 * }</pre>
 */
public final class ExplanationDrawing {
    private static final String STYLE = """
            text{font:11px system-ui,sans-serif;fill:#111;unicode-bidi:isolate}
            .heading{font-size:16px;font-weight:600} .subheading{font-size:13px;font-weight:600}
            .note,.label{fill:#555} .id{font-weight:600} .end{text-anchor:end} .node text{text-anchor:middle}
            .id,.label{paint-order:stroke;stroke:#fff;stroke-width:3px;stroke-linejoin:round}
            .ring{fill:none;stroke:#bbb;stroke-dasharray:1 5} .path{stroke:#777;stroke-width:1.3}
            .edge{fill:none;stroke:#ccc} .outline{stroke:#555} .explained{stroke:#111;stroke-width:2.5}""";

    private static final double MARGIN = 16;
    private static final double LEAST_WIDTH = 600;
    private static final double HEADER = 124;
    private static final double ROW = 18;
    private static final int LONGEST_NAME = 36;

    private final Explanation explanation;
    private final NeighbourhoodPicture picture;
    private final double width;

    private ExplanationDrawing(Explanation explanation) {
        this.explanation = explanation;
        this.picture = new NeighbourhoodPicture(explanation);
        this.width = Math.ceil(Math.max(LEAST_WIDTH, picture.width()) + 2 * MARGIN);
    }

    /** The drawing of all the nodes and features that the explanation lists. */
    public static ExplanationDrawing of(Explanation explanation) {
        return new ExplanationDrawing(explanation);
    }

    /** The whole image. Its style rules are global, so show it in a page through {@code img}, not inline. */
    public String svg() {
        double barsTop = HEADER + picture.height() + 2 * ROW;
        double height = Math.ceil(barsTop + ROW * explanation.features().size() + MARGIN);
        String box = "0 0 " + Numbers.brief(width) + " " + Numbers.brief(height);
        Markup svg = new Markup()
                .open("svg", "xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height, "viewBox", box)
                .element("title", "Why " + explanation.id() + " is labelled " + explanation.label())
                .element("style", STYLE)
                .empty("rect", "width", width, "height", height, "fill", "#fff");
        header(svg);
        picture.draw(svg, (width - picture.width()) / 2, HEADER);
        bars(svg, barsTop);
        return svg.close() + "\n";
    }

    /** Writes the image so that readers see the old file or the whole new one. */
    public void write(Path file) throws IOException {
        Page.writeText(file, svg());
    }

    private void header(Markup svg) {
        String heading =
                "Why " + Captions.cut(explanation.id(), 22) + " is labelled " + Captions.cut(explanation.label(), 22);
        svg.element("text", heading, "x", MARGIN, "y", 28, "class", "heading");
        List<String> notes = List.of(
                "Probability " + Numbers.percent(explanation.confidence()) + ", log-odds "
                        + Captions.signed(explanation.logOdds()) + ". Weights are gradient × input, in log-odds.",
                coverage(),
                "Each ring is one hop further out. Under a node stand its id and its predicted label.");
        for (int i = 0; i < notes.size(); i++) {
            svg.element("text", notes.get(i), "x", MARGIN, "y", 48 + 16 * i, "class", "note");
        }
        key(svg, MARGIN, NeighbourhoodPicture.shade(false, 1), false, "outline", "for the label");
        key(svg, MARGIN + 110, NeighbourhoodPicture.shade(true, 1), true, "outline", "against it");
        key(svg, MARGIN + 205, NeighbourhoodPicture.shade(false, 0.15), false, "outline", "paler weighs less");
        key(svg, MARGIN + 345, "#fff", false, "explained", "the explained node");
    }

    private String coverage() {
        int shown = explanation.nodes().size(), read = explanation.nodesRead();
        if (shown < read) {
            return "The model reads " + Numbers.count(read) + " nodes, of which " + Numbers.count(shown)
                    + " are shown. The others weigh " + Captions.signed(explanation.unlistedWeight()) + " together.";
        }
        return read == 1 ? "The model reads no other node." : "All " + read + " nodes that the model reads are shown.";
    }

    private static void key(Markup svg, double x, String fill, boolean against, String style, String meaning) {
        svg.open("g", "transform", "translate(" + Numbers.brief(x + 8) + " 102)");
        NeighbourhoodPicture.shape(svg, against, against ? 9 : 8, fill, style);
        svg.element("text", meaning, "x", 14, "y", 4).close();
    }

    /** Bars for the label run to the right of an axis, and those against it to the left. */
    private void bars(Markup svg, double top) {
        List<Feature> features = explanation.features();
        String heading = features.isEmpty() ? "No feature has any weight" : "Features, over all nodes that are read";
        svg.element("text", heading, "x", MARGIN, "y", top - 10, "class", "subheading");
        double least = 0, most = 0, names = 0;
        for (Feature feature : features) {
            least = Math.min(least, feature.weight());
            most = Math.max(most, feature.weight());
            names = Math.max(names, Captions.width(Captions.cut(feature.name(), LONGEST_NAME)));
        }
        double start = MARGIN + names + 56, scale = (MARGIN + LEAST_WIDTH - start) / (most - least);
        for (int i = 0; i < features.size(); i++) {
            Feature feature = features.get(i);
            double y = top + ROW * i, weight = feature.weight();
            String bar = "M" + Numbers.brief(start - least * scale) + " " + Numbers.brief(y + 2) + "v13h"
                    + Numbers.brief(weight * scale) + "v-13z";
            svg.open("g")
                    .element(
                            "title",
                            feature.name() + ", of which in the node itself " + Captions.signed(feature.ownWeight()))
                    .element("text", Captions.cut(feature.name(), LONGEST_NAME), "x", MARGIN, "y", y + 13)
                    .element("text", Captions.signed(weight), "x", start - 8, "y", y + 13, "class", "end")
                    .empty("path", "d", bar, "fill", NeighbourhoodPicture.shade(weight < 0, 1))
                    .close();
        }
    }
}
