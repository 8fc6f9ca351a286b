package org.gnn4j.graph;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gnn4j.graph.cell.CellKind;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.NeighbourEncoder;
import org.gnn4j.graph.encode.Nodes;
import org.gnn4j.matrix.CsrMatrix;

/** Decides which nodes get features from their edges. */
final class StructureChoice {
    /** A node type with more columns than this can do without its neighbours' ids. */
    private static final int FEW_COLUMNS = 4;

    /** Past this, so many ids share each hashed feature that it says next to nothing. */
    private static final int MOST_NODES = 8 * NeighbourEncoder.MOST_BUCKETS;

    private StructureChoice() {}

    /** Null if none do. */
    static NeighbourEncoder fit(Graph graph, Nodes read, ColumnChoice choice, Structure asked) {
        int count = graph.nodeCount();
        if (asked == Structure.NEIGHBOURS || (graph.features().columns() == 0 && choice.describing.isEmpty())) {
            return NeighbourEncoder.fit(read, count, List.of());
        }
        if (asked == Structure.AUTO && count <= MOST_NODES) {
            Set<String> types = new TreeSet<>(), rich = richTypes(graph, choice, FEW_COLUMNS);
            for (int node = 0; node < count; node++) {
                types.add(graph.nodeType(node));
            }
            types.removeAll(rich);
            if (!types.isEmpty()) {
                return NeighbourEncoder.fit(read, count, rich.isEmpty() ? List.of() : List.copyOf(types));
            }
        }
        return asked == Structure.DEGREE ? NeighbourEncoder.ofDegree(read, count) : null;
    }

    static boolean hasFewFeatures(Graph graph) {
        ColumnChoice choice = new ColumnChoice(graph, true);
        if (choice.describing.isEmpty() && graph.features().columns() <= FEW_COLUMNS) {
            return true;
        }
        // While ids can stand beside a few columns, any column counts.
        Set<String> rich = richTypes(graph, choice, graph.nodeCount() <= MOST_NODES ? 0 : FEW_COLUMNS);
        return 2
                        * IntStream.range(0, graph.nodeCount())
                                .filter(node -> rich.contains(graph.nodeType(node)))
                                .count()
                < graph.nodeCount();
    }

    private static Set<String> richTypes(Graph graph, ColumnChoice choice, int fewColumns) {
        Set<String> rich = new HashSet<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (!rich.contains(graph.nodeType(node)) && isRich(graph, choice.describing, node, fewColumns)) {
                rich.add(graph.nodeType(node));
            }
        }
        return rich;
    }

    private static boolean isRich(Graph graph, List<TypedColumn> columns, int node, int fewColumns) {
        List<CellKind> cells = columns.stream()
                .filter(column -> !column.isMissing(node))
                .map(column -> column.type.kind())
                .toList();
        return cells.size() > fewColumns
                || cells.contains(CellKind.TEXT)
                || cells.contains(CellKind.VECTOR)
                || (graph.features() instanceof CsrMatrix sparse
                        ? sparse.rowEnd(node) > sparse.rowStart(node)
                        : IntStream.range(0, graph.features().columns())
                                .anyMatch(column -> graph.features().get(node, column) != 0));
    }
}
