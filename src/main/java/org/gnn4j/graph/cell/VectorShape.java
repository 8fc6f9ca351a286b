package org.gnn4j.graph.cell;

import java.util.HashMap;
import java.util.Map;

/** What the cells of a column of vectors have in common. */
public record VectorShape(Notation notation, int length) {
    /**
     * The type of a column whose cells list equally many numbers, or null. Unless it was declared, one of them must be
     * a fraction: lists of whole numbers are more often codes.
     */
    static ColumnType infer(Cells cells, Notation usual, boolean declared, int mostStrays) {
        int limit = declared ? cells.count() : mostStrays;
        Tally best = new Tally(cells, usual, limit);
        if (best.strays() > 0) {
            Notation other = usual == Notation.DECIMAL_POINT ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT;
            Tally second = new Tally(cells, other, limit);
            best = second.strays() < best.strays() ? second : best;
        }
        boolean found = best.strays() <= mostStrays && best.length > 1 && best.fractions;
        if (!found && !declared) {
            return null;
        }
        VectorShape shape = new VectorShape(best.notation, Math.max(1, best.length));
        IllegalArgumentException doubt = best.strays() == 0 ? null : shape.firstStray(cells);
        return new ColumnType(CellKind.VECTOR, null, null, true, best.separator, shape, doubt);
    }

    /** A cell's numbers, or null unless it has this shape. */
    public double[] parse(String cell) {
        double[] numbers = VectorText.parse(cell, notation);
        return numbers != null && numbers.length == length ? numbers : null;
    }

    String description() {
        return "vectors of " + length + " " + notation.description;
    }

    private IllegalArgumentException firstStray(Cells cells) {
        int node = 0;
        while (VectorText.isMissing(cells.get(node)) || parse(cells.get(node)) != null) {
            node++;
        }
        return cells.refusal(
                node,
                "but holds " + description() + "; correct or empty the cell, or declare the column tags (--type)");
    }

    /** Counts the cells of each length in one notation, until too many are no numbers at all. */
    private static final class Tally {
        final Notation notation;
        int length;
        char separator = ' ';
        boolean fractions;

        private int filled;
        private int fitting;

        Tally(Cells cells, Notation notation, int mostUnread) {
            this.notation = notation;
            Map<Integer, Integer> lengths = new HashMap<>();
            for (int node = 0, unread = 0; node < cells.count() && unread <= mostUnread; node++) {
                String cell = cells.get(node);
                if (VectorText.isMissing(cell)) {
                    continue;
                }
                filled++;
                double[] numbers = VectorText.parse(cell, notation);
                if (numbers == null) {
                    unread++;
                    continue;
                }
                for (double number : numbers) {
                    fractions |= number != Math.rint(number);
                }
                int count = lengths.getOrDefault(numbers.length, 0) + 1;
                lengths.put(numbers.length, count);
                if (count > fitting) {
                    fitting = count;
                    length = numbers.length;
                    separator = VectorText.separator(cell, notation);
                }
            }
        }

        int strays() {
            return filled - fitting;
        }
    }
}
