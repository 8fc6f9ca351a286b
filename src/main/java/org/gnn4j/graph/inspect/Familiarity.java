package org.gnn4j.graph.inspect;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.encode.FittedColumn;
import org.gnn4j.graph.encode.Internals;
import org.gnn4j.graph.encode.Layout;
import org.gnn4j.graph.encode.MatrixColumns;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.inspect.Comparison.Finding;

/** Tells where a graph is plainly not what a model was trained on. It judges each graph once. Thread-safe. */
public final class Familiarity {
    /** Fewer nodes or cells show nothing. */
    static final int FEWEST = 10;

    private static final int MOST_SAMPLED = 1024;
    private static final int FEWEST_SAMPLED = 64;
    /** Wide data is sampled in fewer nodes, to keep to about this many values. */
    private static final int MOST_VALUES = 1 << 21;

    private static final int MOST_NOTES = 10;

    private record Verdict(List<String> notes, boolean refused) {}

    private final FeatureEncoding encoding;
    private final double weightUnit;
    private final PerGraph<Verdict> verdicts = new PerGraph<>();

    /** For a model with this encoding and this typical edge weight, which is 1 if the edges had none. */
    public Familiarity(FeatureEncoding encoding, double weightUnit) {
        this.encoding = encoding;
        this.weightUnit = weightUnit;
    }

    /**
     * Returns a sentence for each way in which the graph differs from the training graph.
     *
     * @throws IllegalArgumentException if it has no feature that the model knows
     */
    public List<String> notes(GraphView view) {
        Verdict verdict = verdicts.get(view.base(), () -> judge(view.base()));
        if (verdict.refused()) {
            throw new IllegalArgumentException("the graph has no feature that the model knows: "
                    + (verdict.notes().isEmpty()
                            ? "its columns hold nothing that training did; fill them in"
                            : verdict.notes().get(0)));
        }
        if (view.nodeCount() - view.base().nodeCount() < FEWEST) {
            return verdict.notes();
        }
        List<String> notes = new ArrayList<>(verdict.notes());
        for (String note : notesOf(findings(view, view.base().nodeCount(), false))) {
            notes.add("among the new nodes, " + note);
        }
        return List.copyOf(notes);
    }

    private Verdict judge(Graph graph) {
        List<String> notes = new ArrayList<>();
        MatrixColumns standIns = standIns(graph);
        if (standIns != null) {
            notes.add("the model takes a matrix of " + encoding.matrixWidth()
                    + " features, which is read from these columns in this order: " + standIns);
        }
        if (graph.nodeCount() < FEWEST) {
            return new Verdict(List.copyOf(notes), false);
        }
        List<Finding> findings = findings(graph, 0, false);
        if (findings.stream().noneMatch(Finding::known)) {
            findings = findings(graph, 0, true);
        }
        notes.addAll(notesOf(findings));
        if (weightUnit != 1 && graph.isWeighted() && graph.edgeCount() >= FEWEST) {
            String difference = MagnitudeCheck.difference(
                    (encoding.isVersion1() ? graph.asVersion1() : graph).typicalWeight() / weightUnit);
            if (difference != null) {
                notes.add("the edge weights are " + difference + " than in training; give them in the same unit");
            }
        }
        return new Verdict(List.copyOf(notes), findings.stream().noneMatch(Finding::known));
    }

    private MatrixColumns standIns(GraphView graph) {
        Stream<String> named = encoding.readings().stream().map(FeatureEncoding.Reading::name);
        return MatrixColumns.standingIn(Internals.nodesOf(graph).dataOf(0), named, encoding.matrixWidth());
    }

    /** What each part of {@code X} shows in the nodes from {@code first} on. */
    private List<Finding> findings(GraphView graph, int first, boolean thorough) {
        Layout layout = Internals.layoutOf(encoding);
        List<Function<Comparison, Finding>> parts = new ArrayList<>();
        Set<String> gapless = new HashSet<>();
        encoding.readings().stream()
                .filter(reading -> reading.missing() == 0)
                .forEach(reading -> gapless.add(reading.name()));
        for (FittedColumn column : layout.columns()) {
            // New nodes may leave cells out, and have new ids.
            boolean filled =
                    first == 0 && (column.flag() == FittedColumn.Flag.MISSING || gapless.contains(column.name()));
            parts.add(nodes -> nodes.column(column, filled));
        }
        if (layout.neighbours() != null && layout.neighbours().buckets() > 0 && first == 0) {
            parts.add(nodes -> nodes.ids(layout.neighbours().seen()));
        }
        if (layout.ready() != null) {
            parts.add(nodes -> nodes.matrix(layout.ready(), standIns(graph)));
        }
        int count = graph.nodeCount() - first;
        int room = MOST_VALUES / (layout.columns().size() + encoding.matrixWidth() + 1);
        int sampled = thorough ? count : Math.min(count, Math.max(FEWEST_SAMPLED, Math.min(MOST_SAMPLED, room)));
        Comparison sample = new Comparison(graph, Numbering.sample(first, count, sampled)),
                all = sampled == count ? sample : null;
        List<Finding> findings = new ArrayList<>();
        for (Function<Comparison, Finding> part : parts) {
            Finding finding = part.apply(sample);
            // A sample may have missed what the model knows, so all nodes must confirm an alarm.
            if (finding.note() != null && sampled < count) {
                all = all == null ? new Comparison(graph, Numbering.sample(first, count, count)) : all;
                finding = part.apply(all);
            }
            findings.add(finding);
        }
        return findings;
    }

    private static List<String> notesOf(List<Finding> findings) {
        List<String> all =
                findings.stream().map(Finding::note).filter(Objects::nonNull).toList();
        List<String> notes = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_NOTES)));
        if (all.size() > MOST_NOTES) {
            notes.add((all.size() - MOST_NOTES) + " more columns are not as in training");
        }
        return notes;
    }
}
