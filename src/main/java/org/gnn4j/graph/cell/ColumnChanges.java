package org.gnn4j.graph.cell;

import java.util.Arrays;

/** Makes a column from another without reading the cells that stay. It keeps its kind and its notation. */
public final class ColumnChanges {
    private ColumnChanges() {}

    /** The cells of these nodes. */
    public static TypedColumn remaining(TypedColumn column, int[] nodes) {
        Cells old = column.cells;
        Cells cells = old.with(
                old.characters(),
                Arrays.stream(nodes).map(node -> old.starts()[node]).toArray(),
                Arrays.stream(nodes).map(node -> old.ends()[node]).toArray());
        ColumnType type = column.type;
        if (type.doubt() != null) {
            return new TypedColumn(cells, column.hints);
        }
        double[] numbers = type.numbers() == null
                ? null
                : Arrays.stream(nodes).mapToDouble(node -> type.numbers()[node]).toArray();
        return new TypedColumn(cells, column.hints, type.withNumbers(numbers, type.settled()));
    }

    /** The column grown to {@code count} nodes, with these rows of another in the places of their nodes. */
    public static TypedColumn patched(TypedColumn column, int count, TypedColumn given, int[] rows, int[] nodeOfRow) {
        Cells old = column.cells;
        ColumnType type = column.type;
        boolean blank = old.characters().isEmpty() && !column.declared;
        boolean decides = given.type.notation() != null && given.type.kind() == type.kind() && given.type.settled();
        // In these cases the new cells may change how the old ones read.
        boolean open = blank
                || type.doubt() != null
                || (decides && !type.settled() && given.type.notation() != type.notation());

        int[] starts = Arrays.copyOf(old.starts(), count), ends = Arrays.copyOf(old.ends(), count);
        double[] numbers = type.numbers() == null ? null : Arrays.copyOf(type.numbers(), count);
        StringBuilder more = new StringBuilder();
        for (int row : rows) {
            String cell = open ? given.cell(row) : respelled(type, given, row);
            int node = nodeOfRow[row];
            starts[node] = Math.addExact(old.characters().length(), more.length());
            ends[node] = Math.addExact(starts[node], cell.length());
            more.append(cell);
            if (numbers != null) {
                numbers[node] = type.notation().parse(cell);
            }
        }
        Cells cells = old.with(old.characters().concat(more.toString()), starts, ends);
        return open
                ? new TypedColumn(cells, blank ? given.hints : column.hints)
                : new TypedColumn(cells, column.hints, type.withNumbers(numbers, type.settled() || decides));
    }

    /** A cell as a column of this type writes it. Java's numbers and lists have one spelling, and a file's may have another. */
    private static String respelled(ColumnType type, TypedColumn given, int row) {
        String cell = given.cell(row);
        Notation notation =
                type.vector() == null ? type.notation() : type.vector().notation();
        if (notation == Notation.DECIMAL_COMMA && (given.hints.amounts || given.hints.lists)) {
            cell = cell.replace('.', ',');
        }
        if (type.kind() == CellKind.TAGS && given.hints.lists && type.separator() != Tokens.LIST_SEPARATOR) {
            require(cell.indexOf(type.separator()) < 0, given, row, "tags that '" + type.separator() + "' separates");
            return cell.replace(Tokens.LIST_SEPARATOR, type.separator());
        }
        if (type.vector() != null) {
            require(
                    VectorText.isMissing(cell) || type.vector().parse(cell) != null,
                    given,
                    row,
                    type.vector().description());
        } else if (notation != null && Double.isNaN(notation.parse(cell)) && !Notation.meansMissing(cell)) {
            // A database gives true and false for what a file held as 1 and 0.
            double flag = notation.kind == CellKind.NUMBER ? Notation.YES_OR_NO.parse(cell) : Double.NaN;
            require(!Double.isNaN(flag), given, row, notation.description);
            return flag == 0 ? "0" : "1";
        }
        return cell;
    }

    private static void require(boolean fits, TypedColumn given, int row, String held) {
        if (!fits) {
            throw given.cells.refusal(row, "but the graph's holds " + held + "; correct or empty the cell");
        }
    }
}
