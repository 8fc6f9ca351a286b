package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.gnn4j.graph.FeatureEncoding.Reading;
import org.gnn4j.graph.FittedColumn.Flag;

/** Decides which of a graph's columns become features, and fits an encoder to each. */
final class ColumnChoice {
    private final Graph graph;
    private final boolean scaleNumbers;
    private final List<FittedColumn> kept = new ArrayList<>();
    private final Map<String, Reading> readings = new HashMap<>();
    private final Set<BitSet> flagged = new HashSet<>();
    private boolean describesNodes;

    ColumnChoice(Graph graph, boolean scaleNumbers) {
        this.graph = graph;
        this.scaleNumbers = scaleNumbers;
        // By name, so that the order of a file's columns or of a map's keys changes no result.
        List<Column> sorted = new ArrayList<>(graph.columns());
        sorted.sort(Comparator.comparing((Column column) -> Columns.fold(column.name()))
                .thenComparing(Column::name));
        for (Column column : sorted) {
            try {
                readings.put(column.name(), consider(column.requireClear()));
            } catch (Column.CellException refusal) {
                throw refusal.naming(graph.id(refusal.node()));
            }
        }
    }

    List<FittedColumn> kept() {
        return List.copyOf(kept);
    }

    /** Whether some kept column came from the user, rather than from the edges. */
    boolean describesNodes() {
        return describesNodes;
    }

    List<Reading> readings() {
        return graph.columns().stream()
                .map(column -> readings.get(column.name()))
                .toList();
    }

    private Reading consider(Column column) {
        BitSet gaps = column.gaps();
        int missing = gaps.cardinality();
        String objection = UselessColumns.objection(column);
        CellEncoder encoder = objection == null ? encoder(column) : null;
        if (encoder == null || encoder.width() == 0) {
            return new Reading(column.name(), objection == null ? "no value is given twice" : objection, 0, missing);
        }
        // Nodes without a row lack every cell; one flag says that as well as a thousand.
        boolean needsFlag = missing > 0 && flagged.add(gaps);
        Flag flag = !needsFlag ? Flag.NONE : 2 * missing <= graph.nodeCount() ? Flag.MISSING : Flag.PRESENT;
        FittedColumn fitted = new FittedColumn(column.name(), encoder, flag);
        kept.add(fitted);
        describesNodes |= !graph.table().countsDirection(column);
        return new Reading(column.name(), encoder.description(), fitted.width(), missing);
    }

    private CellEncoder encoder(Column column) {
        ColumnType type = column.type;
        return switch (type.kind()) {
            case NUMBER, BOOLEAN ->
                new NumberEncoder(
                        type.notation(),
                        scaleNumbers ? NumberScale.fit(type.numbers()) : NumberScale.asGiven(type.numbers()));
            case DATE -> DateEncoder.fit(column);
            case CATEGORY -> new CategoryEncoder(vocabulary(column, Set::of));
            case TAGS ->
                new TagEncoder(type.separator(), vocabulary(column, cell -> Tokens.tags(cell, type.separator())));
            case TEXT -> WordEncoder.fit(column);
            case VECTOR -> VectorEncoder.fit(column, scaleNumbers);
        };
    }

    private Vocabulary vocabulary(Column column, Function<String, Set<String>> valuesOfCell) {
        return new Vocabulary(Vocabulary.valuesOf(column, valuesOfCell), graph.isVersion1());
    }
}
