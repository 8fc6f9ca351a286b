package org.gnn4j.graph.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.gnn4j.graph.cell.Notation;
import org.gnn4j.graph.encode.FittedColumn.Flag;
import org.gnn4j.support.Enums;
import org.gnn4j.support.Snapshot;

/** The parts of a feature encoding as snapshots, and back. Saved models rely on every name in this file. */
public final class EncodingSnapshots {

    private EncodingSnapshots() {}

    public static Snapshot of(MatrixScaling scaling) {
        return withSize(scaling.givenSize())
                .put("width", scaling.width())
                .put("rule", Enums.spelling(scaling.rule()))
                .put("sparse", scaling.sparse())
                .put("means", scaling.means())
                .put("inverseDeviations", scaling.inverseDeviations());
    }

    public static MatrixScaling scaling(Snapshot saved) {
        MatrixScaling.Rule rule = choice(saved, "rule", MatrixScaling.Rule.class);
        int width = saved.count("width"), fitted = rule == MatrixScaling.Rule.STANDARDISE ? width : 0;
        return new MatrixScaling(
                width,
                rule,
                saved.flag("sparse"),
                saved.floats("means", fitted),
                saved.floats("inverseDeviations", fitted),
                size(saved));
    }

    public static Snapshot of(Layout layout) {
        List<Snapshot> columns = new ArrayList<>();
        for (FittedColumn column : layout.columns()) {
            columns.add(of(column.encoder()).put("name", column.name()).put("flag", Enums.spelling(column.flag())));
        }
        Snapshot saved = new Snapshot().put("columns", columns).put("factor", layout.factor());
        NeighbourEncoder neighbours = layout.neighbours();
        if (neighbours != null) {
            saved.put(
                    "neighbours",
                    withSeen(neighbours.seen())
                            .put("buckets", neighbours.buckets())
                            .put("types", neighbours.types())
                            .put("logDegree", of(neighbours.logDegree())));
        }
        return layout.ready() == null ? saved : saved.put("matrix", of(layout.ready()));
    }

    public static Layout layout(Snapshot saved, boolean version1) {
        List<FittedColumn> columns = new ArrayList<>();
        for (Snapshot column : saved.parts("columns")) {
            columns.add(new FittedColumn(
                    column.text("name"), encoder(column, version1), choice(column, "flag", Flag.class)));
        }
        return new Layout(
                List.copyOf(columns),
                (float) saved.number("factor"),
                saved.has("neighbours") ? neighbours(saved.part("neighbours")) : null,
                saved.has("matrix") ? scaling(saved.part("matrix")) : null);
    }

    private static Snapshot of(CellEncoder encoder) {
        Snapshot saved = new Snapshot();
        if (encoder instanceof NumberEncoder number) {
            return saved.put("kind", "number")
                    .put("notation", Enums.spelling(number.notation()))
                    .put("scale", of(number.scale()));
        }
        if (encoder instanceof DateEncoder date) {
            return saved.put("kind", "date")
                    .put("notation", Enums.spelling(date.notation()))
                    .put("scale", of(date.scale()))
                    .put("periods", date.periods());
        }
        if (encoder instanceof CategoryEncoder category) {
            return saved.put("kind", "category")
                    .put("values", category.categories().values());
        }
        if (encoder instanceof TagEncoder tags) {
            return saved.put("kind", "tags")
                    .put("separator", String.valueOf(tags.separator()))
                    .put("values", tags.tags().values());
        }
        if (encoder instanceof VectorEncoder vector) {
            List<Snapshot> scales =
                    vector.scales().stream().map(EncodingSnapshots::of).toList();
            return saved.put("kind", "vector")
                    .put("notation", Enums.spelling(vector.notation()))
                    .put("scales", scales);
        }
        WordEncoder words = (WordEncoder) encoder;
        return withSeen(words.seen()).put("kind", "text").put("buckets", words.width());
    }

    private static CellEncoder encoder(Snapshot saved, boolean version1) {
        return switch (saved.text("kind")) {
            case "number" -> new NumberEncoder(choice(saved, "notation", Notation.class), scale(saved.part("scale")));
            case "date" ->
                new DateEncoder(choice(saved, "notation", Notation.class), scale(saved.part("scale")), periods(saved));
            case "category" -> new CategoryEncoder(vocabulary(saved, version1));
            case "tags" -> new TagEncoder(separator(saved), vocabulary(saved, version1));
            case "text" -> new WordEncoder(buckets(saved), seen(saved));
            case "vector" -> new VectorEncoder(choice(saved, "notation", Notation.class), scales(saved));
            default -> throw saved.refusal("kind", "number, date, category, tags, text or vector");
        };
    }

    private static Snapshot of(NumberScale scale) {
        return withSize(scale.givenSize())
                .put("logUnit", scale.logUnit())
                .put("centre", scale.centre())
                .put("deviation", scale.deviation())
                .put("limit", scale.limit());
    }

    private static NumberScale scale(Snapshot saved) {
        return new NumberScale(
                saved.number("logUnit"),
                saved.number("centre"),
                saved.number("deviation"),
                saved.number("limit"),
                size(saved));
    }

    private static List<NumberScale> scales(Snapshot saved) {
        return saved.parts("scales").stream().map(EncodingSnapshots::scale).toList();
    }

    private static NeighbourEncoder neighbours(Snapshot saved) {
        return new NeighbourEncoder(
                saved.count("buckets") == 0 ? 0 : buckets(saved),
                saved.has("types") ? saved.texts("types") : List.of(),
                scale(saved.part("logDegree")),
                seen(saved));
    }

    private static List<Double> periods(Snapshot saved) {
        return Arrays.stream(saved.numbers("periods")).boxed().toList();
    }

    private static Vocabulary vocabulary(Snapshot saved, boolean version1) {
        List<String> values = saved.texts("values");
        if (!values.equals(List.copyOf(new TreeSet<>(values)))) {
            throw saved.refusal("values", "different texts in ascending order");
        }
        return new Vocabulary(values, version1);
    }

    private static Snapshot withSize(double size) {
        return size == 0 ? new Snapshot() : new Snapshot().put("size", size);
    }

    private static double size(Snapshot saved) {
        return saved.has("size") ? saved.number("size") : 0;
    }

    private static Snapshot withSeen(SeenTexts seen) {
        return seen == null ? new Snapshot() : new Snapshot().put("seen", seen.toString());
    }

    private static SeenTexts seen(Snapshot saved) {
        SeenTexts seen = saved.has("seen") ? SeenTexts.parse(saved.text("seen")) : null;
        if (seen == null && saved.has("seen")) {
            throw saved.refusal("seen", "a power of two of bytes, in Base64");
        }
        return seen;
    }

    private static char separator(Snapshot saved) {
        if (saved.text("separator").length() != 1) {
            throw saved.refusal("separator", "one character");
        }
        return saved.text("separator").charAt(0);
    }

    private static int buckets(Snapshot saved) {
        if (Integer.bitCount(saved.count("buckets")) != 1) {
            throw saved.refusal("buckets", "a power of two");
        }
        return saved.count("buckets");
    }

    private static <T extends Enum<T>> T choice(Snapshot saved, String name, Class<T> type) {
        Stream<String> choices =
                Arrays.stream(type.getEnumConstants()).map(Enums::spelling).sorted();
        return Enums.find(type, saved.text(name)).orElseThrow(() -> saved.refusal(name, "one of " + choices.toList()));
    }
}
