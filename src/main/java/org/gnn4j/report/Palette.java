package org.gnn4j.report;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The looks of the series or classes in a picture, by their number from 0. The colours are Okabe and Ito's, which stay
 * apart under the common kinds of colour blindness, and no look relies on its colour alone.
 */
final class Palette {
    private static final String[] ON_LIGHT = {
        "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"
    };

    /** The dark blue is lifted, and yellow stands in for the sky blue that it then resembles. */
    private static final String[] ON_DARK = {"#4aa3e8", "#f0701e", "#1fbf92", "#dd8fba", "#e6a91f", "#f0e442", "#e8e8e8"
    };

    private static final String[] DASHES = {"none", "6 3", "1.5 3", "9 3 1.5 3", "3 3"};

    /** Outlines of about equal area, in relative steps from the centre. Each is used filled, and then hollow. */
    private static final String[] SHAPES = {
        "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0z",
        "m0-4l3.8 6.6h-7.6z",
        "m-2.7-2.7h5.4v5.4h-5.4z",
        "m-1.2-3.8h2.4v2.6h2.6v2.4h-2.6v2.6h-2.4v-2.6h-2.6v-2.4h2.6z",
        "m0-4l3.4 4l-3.4 4l-3.4-4z",
        "m0 4l3.8-6.6h-7.6z"
    };

    /** How many looks there are before colour and marker repeat together. The two counts share no factor. */
    static final int SIZE = ON_LIGHT.length * 2 * SHAPES.length;

    private Palette() {}

    /** The colour on a white ground, for a picture that stands outside a {@link Page}. */
    static String colour(int look) {
        return ON_LIGHT[look % ON_LIGHT.length];
    }

    /** The class that sets {@code currentColor} on a {@link Page}, for a light or a dark ground. */
    static String colourClass(int look) {
        return "c" + look % ON_LIGHT.length;
    }

    /** The classes of a path of markers on a {@link Page}. */
    static String markerClass(int look) {
        return colourClass(look) + (look / SHAPES.length % 2 == 0 ? " filled" : " hollow");
    }

    /** Path data for a marker about 7 units wide. Markers of one look can be joined into one path. */
    static String marker(int look, double x, double y) {
        return "M" + Numbers.brief(x) + " " + Numbers.brief(y) + SHAPES[look % SHAPES.length];
    }

    /** Writes one marker of the size of the text, for a legend. */
    static Markup swatch(Markup out, int look, String classes) {
        out.open("svg", "class", "marker", "viewBox", "-5 -5 10 10", "aria-hidden", true);
        return out.empty("path", "class", classes, "d", marker(look, 0, 0)).close();
    }

    /** A value for {@code stroke-dasharray}. */
    static String dashes(int look) {
        return DASHES[look % DASHES.length];
    }

    /** The rules behind {@link #colourClass}. */
    static String css() {
        return rules(ON_LIGHT) + "@media screen and (prefers-color-scheme:dark){" + rules(ON_DARK) + "}";
    }

    private static String rules(String[] colours) {
        return IntStream.range(0, colours.length)
                .mapToObj(look -> "." + colourClass(look) + "{color:" + colours[look] + "}")
                .collect(Collectors.joining());
    }
}
