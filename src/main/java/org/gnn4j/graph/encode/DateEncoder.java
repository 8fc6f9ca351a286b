package org.gnn4j.graph.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.gnn4j.graph.cell.Notation;
import org.gnn4j.graph.cell.TypedColumn;

/**
 * A date as how late it is, and as a point on a circle for each of the year, the week and the day.
 *
 * @param periods in days; only those that the column goes round, and varies within
 */
public record DateEncoder(Notation notation, NumberScale scale, List<Double> periods) implements CellEncoder {
    private static final double[] PERIODS = {365.2425, 7, 1};
    private static final double RADIUS = 0.5;

    static DateEncoder fit(TypedColumn column) {
        double[] days = column.type.numbers();
        double[] present = Arrays.stream(days).filter(day -> !Double.isNaN(day)).toArray();
        DoubleSummaryStatistics range = Arrays.stream(present).summaryStatistics();
        List<Double> periods = new ArrayList<>();
        for (double period : PERIODS) {
            if (range.getMax() - range.getMin() > period
                    && Arrays.stream(present).anyMatch(day -> (day - present[0]) % period != 0)) {
                periods.add(period);
            }
        }
        return new DateEncoder(column.type.notation(), NumberScale.fit(days), List.copyOf(periods));
    }

    @Override
    public int width() {
        return 1 + 2 * periods.size();
    }

    @Override
    public String description() {
        return switch (notation) {
            case DAY_FIRST -> "date, day first";
            case MONTH_FIRST -> "date, month first";
            default -> "date";
        };
    }

    @Override
    public boolean write(TypedColumn column, int node, RowWriter out) {
        double day = column.number(node, notation);
        if (Double.isNaN(day)) {
            return false;
        }
        out.put(0, scale.apply(day));
        for (int i = 0; i < periods.size(); i++) {
            double angle = 2 * Math.PI * (day % periods.get(i)) / periods.get(i);
            out.put(1 + 2 * i, RADIUS * StrictMath.sin(angle));
            out.put(2 + 2 * i, RADIUS * StrictMath.cos(angle));
        }
        return true;
    }
}
