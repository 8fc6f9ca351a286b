package org.gnn4j.graph;

/**
 * How a column's own cells read.
 *
 * @param notation how numbers, booleans or dates are written; null for the other kinds
 * @param numbers each cell in that notation, NaN if missing
 * @param settled whether a cell or the user chose the notation, rather than a default
 * @param separator what stands between tags, or the numbers of a vector
 * @param vector null for the other kinds
 * @param doubt why the column is not fit to train on, or null
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
record ColumnType(
        Column.Kind kind,
        Notation notation,
        double[] numbers,
        boolean settled,
        char separator,
        VectorShape vector,
        Column.CellException doubt) {

    static ColumnType textual(Column.Kind kind, char separator) {
        return new ColumnType(kind, null, null, true, separator, null, null);
    }

    ColumnType withDoubt(Column.CellException other) {
        return new ColumnType(kind, notation, numbers, settled, separator, vector, other);
    }

    static ColumnType vector(VectorShape shape, char separator, Column.CellException doubt) {
        return new ColumnType(Column.Kind.VECTOR, null, null, true, separator, shape, doubt);
    }

    static ColumnType numeric(Notation notation, double[] numbers, boolean settled, Column.CellException doubt) {
        return new ColumnType(notation.kind, notation, numbers, settled, ' ', null, doubt);
    }
}
