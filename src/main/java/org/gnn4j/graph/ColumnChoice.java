package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.FeatureEncoding.Reading;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.CellEncoder;
import org.gnn4j.graph.encode.FittedColumn;
import org.gnn4j.graph.encode.FittedColumn.Flag;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.encode.UselessColumns;

/** Decides which of a graph's columns become features, and fits an encoder to each. */
final class ColumnChoice {
    private final Graph graph;
    private final boolean scaleNumbers;
    private final Map<String, Reading> readings = new HashMap<>();
    private final Set<BitSet> flagged = new HashSet<>();
    final List<FittedColumn> kept = new ArrayList<>();

    /** The kept columns that came from the user, rather than from the edges. */
    final List<TypedColumn> describing = new ArrayList<>();

    ColumnChoice(Graph graph, boolean scaleNumbers) {
        this.graph = graph;
        this.scaleNumbers = scaleNumbers;
        // By name, so that the order of a file's columns or of a map's keys changes no result.
        List<TypedColumn> sorted = new ArrayList<>(graph.data.columns);
        sorted.sort(Comparator.comparing((TypedColumn column) -> NodeData.fold(column.name()))
                .thenComparing(TypedColumn::name));
        for (TypedColumn column : sorted) {
            if (column.type.doubt() instanceof Column.CellException doubt) {
                throw doubt.naming(graph.id(doubt.node()));
            }
            readings.put(column.name(), consider(column));
        }
    }

    List<Reading> readings() {
        return graph.columns().stream()
                .map(column -> readings.get(column.name()))
                .toList();
    }

    private Reading consider(TypedColumn column) {
        BitSet gaps = column.gaps();
        int missing = gaps.cardinality();
        boolean isTooNew =
                graph.version1 && graph.data.fromEdges.contains(column) && !NodeData.DIRECTIONS.contains(column.name());
        String reason = isTooNew ? "the run began without it" : UselessColumns.reasonToLeaveOut(column);
        CellEncoder encoder = reason == null ? CellEncoder.fit(column, scaleNumbers, graph.version1) : null;
        if (encoder == null || encoder.width() == 0) {
            return new Reading(column.name(), reason == null ? "no value is given twice" : reason, 0, missing);
        }
        // Nodes without a row lack every cell; one flag says that as well as a thousand.
        boolean needsFlag = missing > 0 && flagged.add(gaps);
        Flag flag = !needsFlag ? Flag.NONE : 2 * missing <= graph.nodeCount() ? Flag.MISSING : Flag.PRESENT;
        FittedColumn fitted = new FittedColumn(column.name(), encoder, flag);
        kept.add(fitted);
        if (!graph.data.fromEdges.contains(column)) {
            describing.add(column);
        }
        return new Reading(column.name(), encoder.description(), fitted.width(), missing);
    }
}
