package org.gnn4j.graph.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.graph.cell.Notation;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.cell.VectorShape;

/** A vector in one feature for each place, just as if each place were a column of numbers. */
public record VectorEncoder(Notation notation, List<NumberScale> scales) implements CellEncoder {
    static VectorEncoder fit(TypedColumn column, boolean scaled) {
        VectorShape shape = column.type.vector();
        double[][] places = new double[shape.length()][column.cells.count()];
        int present = 0;
        for (int node = 0; node < column.cells.count(); node++) {
            if (!column.isMissing(node)) {
                double[] numbers = shape.parse(column.cell(node));
                for (int place = 0; place < numbers.length; place++) {
                    places[place][present] = numbers[place];
                }
                present++;
            }
        }
        List<NumberScale> scales = new ArrayList<>();
        for (double[] numbers : places) {
            double[] given = Arrays.copyOf(numbers, present);
            scales.add(scaled ? NumberScale.fit(given) : NumberScale.asGiven(given));
        }
        return new VectorEncoder(shape.notation(), List.copyOf(scales));
    }

    @Override
    public int width() {
        return scales.size();
    }

    @Override
    public String description() {
        return "vector" + (notation == Notation.DECIMAL_COMMA ? ", decimal comma" : "");
    }

    @Override
    public boolean write(TypedColumn column, int node, RowWriter out) {
        double[] numbers = column.vector(node, notation, width());
        if (numbers == null) {
            return false;
        }
        for (int place = 0; place < numbers.length; place++) {
            out.put(place, scales.get(place).apply(numbers[place]));
        }
        return true;
    }
}
