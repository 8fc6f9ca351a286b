package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gnn4j.graph.encode.EncodingSnapshots;
import org.gnn4j.graph.encode.Internals;
import org.gnn4j.graph.encode.Layout;
import org.gnn4j.graph.encode.MatrixColumns;
import org.gnn4j.graph.encode.MatrixScaling;
import org.gnn4j.graph.encode.MatrixScaling.Rule;
import org.gnn4j.graph.encode.NeighbourEncoder;
import org.gnn4j.graph.encode.Nodes;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.encode.QuantileRamps;
import org.gnn4j.graph.encode.ScaledRows;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.support.Enums;
import org.gnn4j.support.Ranges;
import org.gnn4j.support.Snapshot;

/**
 * Turns what a graph holds into a model's input {@code X}. Fitted once, kept with the model, and immutable.
 *
 * <p>{@code X} holds the columns in the order of their names, then any features of {@link Structure}, and then
 * the ready matrix.
 */
public final class FeatureEncoding {
    /**
     * What became of one column.
     *
     * @param name the column's name
     * @param description how it is read or, if it is left out, why
     * @param width how many columns of {@code X} it fills; 0 if it is left out
     * @param missing how many nodes have no value
     */
    public record Reading(String name, String description, int width, int missing) {
        /** Tells whether the model does without this column. */
        public boolean leftOut() {
            return width == 0;
        }
    }

    /** From this many entries on, a copy of {@code X} costs more in memory than it saves in time. */
    private static final long LARGE = 1 << 24;

    private static final int SAMPLED_ROWS = 1 << 15;

    static {
        Internals.register(encoding -> ((FeatureEncoding) encoding).parts(), view -> new ViewNodes((GraphView) view));
    }

    /** Null if {@code X} is the ready matrix alone. */
    private final Layout layout;

    private final MatrixScaling scaling;

    /** What follows the scaling, or null. */
    private final QuantileRamps ramps;

    private final List<Reading> readings;
    private final Map<String, List<String>> readingOptions;
    private final boolean version1;

    private FeatureEncoding(
            Layout layout,
            MatrixScaling scaling,
            List<Reading> readings,
            Map<String, List<String>> readingOptions,
            boolean version1) {
        this.version1 = version1;
        this.readingOptions = readingOptions;
        this.layout = layout;
        this.scaling = scaling;
        this.readings = List.copyOf(readings);
        this.ramps = null;
    }

    private FeatureEncoding(FeatureEncoding before, QuantileRamps ramps) {
        this.version1 = before.version1;
        this.readingOptions = before.readingOptions;
        this.layout = before.layout;
        this.scaling = before.scaling;
        this.readings = before.readings;
        this.ramps = ramps;
    }

    /** As {@link #fit(Graph, FeatureScaling, Structure)}, with {@link Structure#NONE}. */
    public static FeatureEncoding fit(Graph graph, FeatureScaling asked) {
        return fit(graph, asked, Structure.NONE);
    }

    /**
     * Fits an encoding to the features of all nodes. It does not look at labels.
     *
     * @throws Column.CellException if a cell does not fit its column, or can be read two ways
     */
    public static FeatureEncoding fit(Graph graph, FeatureScaling asked, Structure structure) {
        if (asked == FeatureScaling.QUANTILES) {
            FeatureEncoding plain = fit(graph, FeatureScaling.AUTO, structure);
            return !QuantileRamps.suit(graph.nodeCount(), plain.width())
                    ? plain
                    : new FeatureEncoding(
                            plain,
                            QuantileRamps.fit(plain.encode(plain.view(graph, graph.typicalWeight()), graph.nodes())));
        }
        Matrix ready = graph.features();
        Map<String, List<String>> options = graph.origin().options();
        Rule rule = Enums.find(Rule.class, asked.name()).orElse(null);
        boolean automatic = asked == FeatureScaling.AUTO;
        ColumnChoice choice = new ColumnChoice(graph, automatic);
        List<Reading> readings = new ArrayList<>(choice.readings());
        Nodes read = new ViewNodes(graph.inWeightUnit(graph.typicalWeight()));
        NeighbourEncoder neighbours = StructureChoice.fit(graph, read, choice, structure);
        if (neighbours != null) {
            readings.add(new Reading("(neighbours)", neighbours.description(), neighbours.width(), 0));
        } else if (choice.kept.isEmpty()) {
            return new FeatureEncoding(
                    null,
                    MatrixScaling.fit(graph.version1 ? ready : sampleOf(ready), rule),
                    readings,
                    options,
                    graph.version1);
        }
        int[] all = graph.nodes();
        double length = automatic ? typicalLength(new Layout(choice.kept, 1, null, null).rows(read, all, null)) : 0;
        Layout layout = new Layout(
                choice.kept,
                (float) Math.min(1, Layout.ROW_LENGTH / length),
                neighbours,
                ready.columns() == 0 ? null : MatrixScaling.fit(ready, automatic ? null : Rule.NONE));
        Matrix scaled = layout.ready() == null ? null : graph.features(layout.ready(), all);
        MatrixScaling whole = MatrixScaling.fit(layout.rows(read, all, scaled), automatic ? Rule.NONE : rule);
        return new FeatureEncoding(layout, whole, readings, options, graph.version1);
    }

    /** An even sample of the rows of a large dense matrix, which tells its means and deviations well enough. */
    private static Matrix sampleOf(Matrix matrix) {
        return matrix instanceof DenseMatrix dense
                        && (long) dense.rows() * dense.columns() >= LARGE
                        && dense.rows() > SAMPLED_ROWS
                ? dense.copyRows(Numbering.sample(0, dense.rows(), SAMPLED_ROWS))
                : matrix;
    }

    /** The encoding that takes a ready matrix of this width as it is. */
    public static FeatureEncoding asGiven(int width) {
        return new FeatureEncoding(null, MatrixScaling.rowByRow(width, Rule.NONE, true, 0), List.of(), Map.of(), false);
    }

    /**
     * The encoding that gave this {@link #snapshot}.
     *
     * @throws IllegalArgumentException if no encoding gives it
     */
    public static FeatureEncoding restore(Map<String, ?> snapshot) {
        Snapshot saved = Snapshot.of("'features'", snapshot);
        boolean version1 = !saved.has("rules");
        Layout layout = saved.has("layout") ? EncodingSnapshots.layout(saved.part("layout"), version1) : null;
        MatrixScaling scaling = EncodingSnapshots.scaling(saved.part("scaling"));
        if (layout != null && layout.width() != scaling.width()) {
            throw saved.refusal("layout", scaling.width() + " features in all");
        }
        List<Reading> readings = new ArrayList<>();
        for (Snapshot reading : saved.parts("readings")) {
            readings.add(new Reading(
                    reading.text("name"),
                    reading.text("description"),
                    reading.count("width"),
                    reading.count("missing")));
        }
        Map<String, List<String>> options = new TreeMap<>();
        Snapshot savedOptions = saved.has("options") ? saved.part("options") : new Snapshot();
        for (String name : savedOptions.toMap().keySet()) {
            options.put(name, savedOptions.texts(name));
        }
        FeatureEncoding plain =
                new FeatureEncoding(layout, scaling, readings, Collections.unmodifiableMap(options), version1);
        return saved.has("quantiles")
                ? new FeatureEncoding(plain, QuantileRamps.restore(saved.part("quantiles"), plain.width()))
                : plain;
    }

    /** All that was fitted, as the maps, lists, texts, numbers and booleans that JSON holds. */
    public Map<String, Object> snapshot() {
        Snapshot saved = layout == null ? new Snapshot() : new Snapshot().put("layout", EncodingSnapshots.of(layout));
        List<Snapshot> described = new ArrayList<>();
        for (Reading reading : readings) {
            described.add(new Snapshot()
                    .put("name", reading.name())
                    .put("description", reading.description())
                    .put("width", reading.width())
                    .put("missing", reading.missing()));
        }
        if (ramps != null) {
            saved.put("quantiles", ramps.snapshot());
        }
        if (!version1) {
            saved.put("rules", 2);
        }
        return saved.put("scaling", EncodingSnapshots.of(scaling))
                .put("readings", described)
                .put("options", readingOptions)
                .toMap();
    }

    /** The {@linkplain Origin#options options} that the training graph was read with; none if it came from no file. */
    public Map<String, List<String>> readingOptions() {
        return readingOptions;
    }

    /** The width of the ready matrix that a graph must have; 0 if none is read. */
    public int matrixWidth() {
        MatrixScaling ready = parts().ready();
        return ready == null ? 0 : ready.width();
    }

    /** The number of columns of {@code X}. */
    public int width() {
        return (ramps == null ? scaling : ramps.scaling()).width();
    }

    /** What became of each of the graph's columns, in their order; then the neighbours, if they are features. */
    public List<Reading> readings() {
        return readings;
    }

    /** Whether {@code X} has features of {@link Structure}. */
    public boolean usesNeighbours() {
        return layout != null && layout.neighbours() != null;
    }

    /** Whether it was fitted by the rules of version 1, which it then keeps to. */
    public boolean isVersion1() {
        return version1;
    }

    /** A graph as a model with this encoding reads it, if that model counts this edge weight as 1. */
    public GraphView view(GraphView graph, double weightUnit) {
        return (version1 ? graph.asVersion1() : graph).inWeightUnit(weightUnit);
    }

    /**
     * The rows of {@code X} for these nodes, in their order. Columns are found by name and read as they were fitted.
     * Where {@code X} is dense and large, its rows are computed as they are read.
     *
     * @throws IllegalArgumentException if a column is absent, or one of these nodes has a cell that cannot be read
     */
    public Matrix encode(GraphView graph, int[] nodes) {
        return ramps == null ? scaled(graph, nodes) : ramps.apply(scaled(graph, nodes));
    }

    private Matrix scaled(GraphView graph, int[] nodes) {
        Nodes read = new ViewNodes(graph);
        MatrixColumns standIns =
                MatrixColumns.standingIn(read.dataOf(0), readings.stream().map(Reading::name), matrixWidth());
        if (standIns == null && layout == null && !scaling.sparse() && (long) graph.nodeCount() * width() >= LARGE) {
            return new ScaledRows(scaling, read, nodes);
        }
        MatrixScaling ready = parts().ready();
        Matrix scaled = ready == null
                ? null
                : standIns == null
                        ? graph.features(ready, nodes)
                        : ready.apply(standIns.rows(read, nodes), Ranges.upTo(nodes.length));
        return layout == null ? scaled : scaling.apply(layout.rows(read, nodes, scaled), Ranges.upTo(nodes.length));
    }

    /** The feature that a column of {@code X} comes from: itself, unless it is one of several {@linkplain FeatureScaling#QUANTILES ramps}. */
    public int featureOf(int column) {
        return ramps == null ? column : ramps.ramps().get(column).feature();
    }

    /** The parts of {@code X}, even if it is the ready matrix alone. */
    private Layout parts() {
        return layout == null ? new Layout(List.of(), 1, null, scaling) : layout;
    }

    private static double typicalLength(CsrMatrix rows) {
        double squares = 0;
        for (int p = 0; p < rows.nonZeros(); p++) {
            squares += (double) rows.valueAt(p) * rows.valueAt(p);
        }
        return Math.sqrt(squares / rows.rows());
    }
}
