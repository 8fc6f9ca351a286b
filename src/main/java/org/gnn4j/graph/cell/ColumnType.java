package org.gnn4j.graph.cell;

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
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ColumnType(
        CellKind kind,
        Notation notation,
        double[] numbers,
        boolean settled,
        char separator,
        VectorShape vector,
        IllegalArgumentException doubt) {
    static ColumnType textual(CellKind kind, char separator) {
        return new ColumnType(kind, null, null, true, separator, null, null);
    }

    ColumnType withDoubt(IllegalArgumentException other) {
        return new ColumnType(kind, notation, numbers, settled, separator, vector, other);
    }

    ColumnType withNumbers(double[] others, boolean nowSettled) {
        return new ColumnType(kind, notation, others, nowSettled, separator, vector, doubt);
    }
}
