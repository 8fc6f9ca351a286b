package org.gnn4j.graph.encode;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;

/**
 * The parts of {@code X}, side by side.
 *
 * @param factor what the columns' values are multiplied by, so that many columns make no longer rows than a few
 * @param neighbours null if the edges add no feature
 * @param ready null if there is no ready matrix
 */
public record Layout(List<FittedColumn> columns, float factor, NeighbourEncoder neighbours, MatrixScaling ready) {
    /** The models' defaults suit rows up to this long, as a root mean square. */
    public static final double ROW_LENGTH = 3;

    public int width() {
        int others = (neighbours == null ? 0 : neighbours.width()) + (ready == null ? 0 : ready.width());
        return others + columns.stream().mapToInt(FittedColumn::width).sum();
    }

    /** {@code scaled} holds these nodes' rows of the ready matrix, or is null. */
    public CsrMatrix rows(Nodes graph, int[] nodes, Matrix scaled) {
        Map<NodeData, TypedColumn[]> columnsIn = new HashMap<>();
        columnsIn.put(graph.dataOf(0), find(graph.dataOf(0)));
        RowWriter out = new RowWriter(nodes.length, width());
        for (int i = 0; i < nodes.length; i++) {
            TypedColumn[] found = columnsIn.computeIfAbsent(graph.dataOf(nodes[i]), this::find);
            try {
                for (int c = 0; c < found.length; c++) {
                    out.startPart(columns.get(c).width(), factor);
                    columns.get(c).write(found[c], graph.rowOf(nodes[i]), out);
                }
            } catch (IllegalArgumentException refusal) {
                throw graph.naming(nodes[i], refusal);
            }
            if (neighbours != null) {
                out.startPart(neighbours.width(), 1);
                neighbours.write(graph, nodes[i], out);
            }
            if (scaled != null) {
                out.startPart(scaled.columns(), 1);
                out.putRow(scaled, i);
            }
            out.endRow();
        }
        return out.toMatrix();
    }

    private TypedColumn[] find(NodeData data) {
        return columns.stream().map(column -> data.require(column.name())).toArray(TypedColumn[]::new);
    }
}
