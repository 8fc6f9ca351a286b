package org.gnn4j.graph.cell;

import java.util.Locale;
import java.util.Set;

/** A way to write cells that stand for a number. Saved models rely on the names. */
public enum Notation {
    DECIMAL_POINT(CellKind.NUMBER, "numbers like 1,234.5"),
    DECIMAL_COMMA(CellKind.NUMBER, "numbers like 1.234,5"),
    YES_OR_NO(CellKind.BOOLEAN, "true or false"),
    /** Only dates that leave no doubt about the order of day and month. */
    PLAIN_DATE(CellKind.DATE, "dates like 2024-12-31"),
    DAY_FIRST(CellKind.DATE, "dates like 31/12/2024"),
    MONTH_FIRST(CellKind.DATE, "dates like 12/31/2024");

    private static final Set<String> MISSING =
            Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "none", "\\n", "-", "?", ".");

    final CellKind kind;
    final String description;

    Notation(CellKind kind, String description) {
        this.kind = kind;
        this.description = description;
    }

    /** Whether this is how programs write a missing number. Among text, such a cell is text. */
    static boolean meansMissing(String cell) {
        return cell.length() <= 4 && MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** The cell's number, which for a date is days since 1970; NaN if it is not written this way. */
    public double parse(String cell) {
        return switch (this) {
            case DECIMAL_POINT -> NumberText.parse(cell, '.');
            case DECIMAL_COMMA -> NumberText.parse(cell, ',');
            case YES_OR_NO -> truth(cell);
            case PLAIN_DATE, DAY_FIRST, MONTH_FIRST -> DateText.parse(cell, this);
        };
    }

    private static double truth(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "t", "y", "1", "1.0" -> 1;
            case "false", "no", "f", "n", "0", "0.0" -> 0;
            default -> Double.NaN;
        };
    }
}
