package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.graph.cell.CellKind;
import org.gnn4j.graph.cell.TypedColumn;

/** Finds the columns that a model could learn nothing from, or only which node is which. */
public final class UselessColumns {
    /** Fewer cells may all differ by chance. */
    private static final int FEWEST_IDENTIFIERS = 20;

    /** The share of different values from which text names nodes rather than groups them. */
    private static final double MOSTLY_DIFFERENT = 0.9;

    private static final Pattern ID_NAME =
            Pattern.compile("(?i:(.*[^a-z])?(id|key|no|nr|number|index|phone))|.*[a-z](Id|ID|Key|No|Number)");

    private UselessColumns() {}

    /** Why a column is left out, or null. */
    public static String reasonToLeaveOut(TypedColumn column) {
        BitSet gaps = column.gaps();
        int present = column.cells.count() - gaps.cardinality();
        if (present == 0) {
            return "every cell is empty";
        }
        double[] sorted =
                column.type.numbers() == null ? null : column.type.numbers().clone();
        int different = sorted == null ? countDifferent(column) : sortAndCountDifferent(sorted, present);
        // Beside gaps, even a single value says something.
        if (different == 1 && gaps.isEmpty()) {
            return "every node has the same value";
        }
        if (present < FEWEST_IDENTIFIERS) {
            return null;
        }
        boolean names = column.type.kind() == CellKind.CATEGORY && different > MOSTLY_DIFFERENT * present;
        boolean serial = column.type.kind() == CellKind.NUMBER
                && !column.declared
                && different == present
                && isSerial(column.name(), Arrays.copyOf(sorted, present));
        return names || serial
                ? "looks like an identifier, with " + different + " different values in " + present + " cells"
                : null;
    }

    /** Whole numbers that all differ count the rows if they leave few gaps, or if their name says so. */
    private static boolean isSerial(String name, double[] sorted) {
        boolean dense = sorted[sorted.length - 1] - sorted[0] < 1.5 * sorted.length;
        return Arrays.stream(sorted).allMatch(number -> number == Math.rint(number))
                && (dense || ID_NAME.matcher(name).matches());
    }

    private static int countDifferent(TypedColumn column) {
        Stream<String> cells = IntStream.range(0, column.cells.count()).mapToObj(column::cell);
        return (int) cells.filter(cell -> !cell.isEmpty()).distinct().count();
    }

    private static int sortAndCountDifferent(double[] numbers, int present) {
        Arrays.sort(numbers); // NaN, for missing, goes last
        int different = 1;
        for (int i = 1; i < present; i++) {
            different += numbers[i] == numbers[i - 1] ? 0 : 1;
        }
        return different;
    }
}
