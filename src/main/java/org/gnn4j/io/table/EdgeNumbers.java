package org.gnn4j.io.table;

import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.io.text.TableReader;

/**
 * A column of numbers in the edge tables. It reads as a column of nodes would, but keeps the text only of cells that need
 * the others to be understood, such as {@code $1,200} and {@code 1.234}.
 */
final class EdgeNumbers {
    private final Column.Builder written;
    private final IntStream.Builder edgesOfWritten = IntStream.builder();
    private int writtenCount;
    private boolean showedMark;

    EdgeNumbers(Column.Builder written) {
        this.written = written;
    }

    /** Returns the number in the current row, or NaN if {@link #fillIn} is to give it. */
    float read(int edge, TableReader table, int column) {
        double number = table.numberOrNaN(column);
        int beforeThree = table.end(column) - 4;
        boolean mayGroup = beforeThree > table.start(column) && ".,".indexOf(table.text()[beforeThree]) >= 0;
        // One plain fraction goes with the others, since it shows the decimal mark.
        boolean showsMark = !showedMark && !mayGroup && Math.abs(number - Math.rint(number)) > 0;
        if (!Double.isNaN(number) && !mayGroup && !showsMark) {
            return (float) number;
        }
        showedMark |= showsMark;
        written.text(writtenCount++, table.cell(column));
        edgesOfWritten.add(edge);
        return Float.NaN;
    }

    /** @throws Column.CellException if a cell is no number, or can be read two ways */
    void fillIn(float[] numbers) {
        Column column = written.build(writtenCount);
        int[] edges = edgesOfWritten.build().toArray();
        for (int i = 0; i < edges.length; i++) {
            numbers[edges[i]] = (float) column.number(i);
        }
    }
}
