package org.gnn4j.io.table;

import java.util.BitSet;
import org.gnn4j.graph.cell.Notation;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.TableReader;

/**
 * Reads one table's column of numbers as a column of nodes is read, with units and either decimal mark. There are too many edges to
 * keep their text, so it takes the table's mark until a cell shows one, and then mends those that read two ways.
 */
final class EdgeNumbers {
    private static final int GROUP = 1000;

    private Notation mark;
    private boolean isSettled;

    // The edges whose cells, such as 1,200 and 1.200, fit both marks: by how they were read.
    private final BitSet asGroups = new BitSet();
    private final BitSet asFractions = new BitSet();

    /** Why the column cannot be read, or null. */
    private String fault;

    private String doubt;

    EdgeNumbers(TableReader table, boolean markIsGiven) {
        this.mark = markOf(table);
        this.isSettled = markIsGiven;
    }

    static boolean isNumber(String cell) {
        return !Double.isNaN(Notation.DECIMAL_POINT.parse(cell)) || !Double.isNaN(Notation.DECIMAL_COMMA.parse(cell));
    }

    /** Writes the cell in the table's current row to its edge's place. */
    void read(TableReader table, int column, int edge, float[] numbers) {
        double number = table.numberOrNaN(column);
        if (Double.isNaN(number) || (isSettled ? mark != markOf(table) : hasMark(table, column))) {
            number = mark.parse(table.cell(column));
            number = isSettled ? number : weighBothMarks(number, table, column, edge, numbers);
        }
        if (Double.isNaN(number) && fault == null) {
            fault = place(table, column) + ", unlike the numbers before it; correct or empty the cell";
        }
        numbers[edge] = (float) number;
    }

    /** After the table's last row: why its column cannot be used, or null. */
    String fault() {
        return fault != null || isSettled ? fault : doubt;
    }

    private double weighBothMarks(double number, TableReader table, int column, int edge, float[] numbers) {
        Notation other = mark == Notation.DECIMAL_POINT ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT;
        double otherNumber = other.parse(table.cell(column));
        isSettled = Double.isNaN(number) != Double.isNaN(otherNumber);
        if (isSettled && Double.isNaN(number)) {
            mark = other;
            asGroups.stream().forEach(earlier -> numbers[earlier] /= GROUP);
            asFractions.stream().forEach(earlier -> numbers[earlier] *= GROUP);
            return otherNumber;
        }
        if (Math.abs(number) < Math.abs(otherNumber)) {
            asFractions.set(edge);
        } else if (Math.abs(number) > Math.abs(otherNumber)) {
            asGroups.set(edge);
            doubt = doubt != null
                    ? doubt
                    : place(table, column)
                            + ", which fits both decimal marks, and no other cell decides; say which with --decimal";
        }
        return number;
    }

    private static boolean hasMark(TableReader table, int column) {
        for (int at = table.start(column); at < table.end(column); at++) {
            if (table.text()[at] == '.' || table.text()[at] == ',') {
                return true;
            }
        }
        return false;
    }

    private static Notation markOf(TableReader table) {
        return table.decimalComma() ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT;
    }

    private static String place(TableReader table, int column) {
        return "line " + table.line() + " of " + table.file().getFileName() + " has "
                + Excerpts.quote(table.cell(column));
    }
}
