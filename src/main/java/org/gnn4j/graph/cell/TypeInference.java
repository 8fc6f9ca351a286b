package org.gnn4j.graph.cell;

import java.util.HashSet;
import java.util.Set;

/** Finds what a column holds from all of its cells, and from what the caller said. */
public final class TypeInference {
    /** A column with at most one stray in this many cells is numbers or dates with a mistake, rather than text. */
    private static final int CELLS_PER_STRAY = 20;

    /** With no more different values than this, a stray such as {@code 5+} is just another category. */
    private static final int FEW_VALUES = 12;

    /** What is known besides the cells. Null where nothing was said. */
    public static final class Hints {
        public CellKind kind;
        public Notation decimalMark;
        public Notation dateOrder;
        public boolean commaLikely;
        public boolean amounts;
        public boolean lists;
    }

    private final Cells cells;
    private final Hints hints;
    private int filled;
    private boolean codes;
    private int cutVectors;
    private int firstCut;

    TypeInference(Cells cells, Hints hints) {
        this.cells = cells;
        this.hints = hints;
        for (int node = 0; node < cells.count(); node++) {
            String cell = cells.get(node);
            filled += Notation.meansMissing(cell) ? 0 : 1;
            codes |= NumberText.isCode(cell);
            if (VectorText.isCut(cell)) {
                firstCut = cutVectors++ == 0 ? node : firstCut;
            }
        }
    }

    ColumnType infer() {
        ColumnType type = typeOfCells();
        // Free text may have the odd cell that looks like one.
        boolean cut = cutVectors > (type.kind() == CellKind.VECTOR ? 0 : filled / CELLS_PER_STRAY);
        return cut && (hints.kind == null || hints.kind == CellKind.VECTOR)
                ? type.withDoubt(cells.refusal(firstCut, VectorText.CUT))
                : type;
    }

    private ColumnType typeOfCells() {
        CellKind kind = hints.kind;
        if (hints.lists && (kind == null || kind == CellKind.TAGS)) {
            ColumnType vectors = vectors();
            return vectors == null ? ColumnType.textual(CellKind.TAGS, Tokens.LIST_SEPARATOR) : vectors;
        }
        ColumnType type = null;
        // A Java number is an amount however many digits it has.
        boolean maybeNumbers = filled > 0 && (!codes || hints.amounts);
        if (kind == CellKind.NUMBER || (kind == null && maybeNumbers)) {
            type = numbers();
        }
        if (kind == CellKind.BOOLEAN || (kind == null && type == null && filled > 0)) {
            type = read(Notation.YES_OR_NO, Notation.YES_OR_NO, Notation.YES_OR_NO);
        }
        if (kind == CellKind.DATE || (kind == null && type == null && filled > 0)) {
            type = hints.dateOrder == null
                    ? read(Notation.DAY_FIRST, Notation.MONTH_FIRST, Notation.PLAIN_DATE)
                    : read(hints.dateOrder, hints.dateOrder, hints.dateOrder);
        }
        type = type == null ? vectors() : type;
        return type == null ? TextKinds.infer(cells, kind) : type;
    }

    private ColumnType vectors() {
        if (hints.kind != null && hints.kind != CellKind.VECTOR) {
            return null;
        }
        Notation usual = hints.decimalMark == null || hints.lists ? Notation.DECIMAL_POINT : hints.decimalMark;
        return VectorShape.infer(cells, usual, hints.kind != null, filled / CELLS_PER_STRAY);
    }

    private ColumnType numbers() {
        Notation known = hints.amounts ? Notation.DECIMAL_POINT : hints.decimalMark;
        if (known != null) {
            return read(known, known, known);
        }
        return hints.commaLikely
                ? read(Notation.DECIMAL_COMMA, Notation.DECIMAL_POINT, Notation.DECIMAL_COMMA)
                : read(Notation.DECIMAL_POINT, Notation.DECIMAL_COMMA, Notation.DECIMAL_POINT);
    }

    /** Reads the cells in whichever of two notations they show, or else in the usual one. Null if they are text. */
    private ColumnType read(Notation one, Notation other, Notation usual) {
        double[] asOne = new double[cells.count()], asOther = one == other ? asOne : new double[cells.count()];
        int onlyOne = -1, onlyOther = -1, twoWays = -1, stray = -1, strays = 0;
        // Backwards, so that each of these ends as the first such node.
        for (int node = cells.count() - 1; node >= 0; node--) {
            String cell = cells.get(node);
            asOne[node] = one.parse(cell);
            asOther[node] = one == other ? asOne[node] : other.parse(cell);
            boolean fitsOne = !Double.isNaN(asOne[node]), fitsOther = !Double.isNaN(asOther[node]);
            if (fitsOne && fitsOther) {
                twoWays = asOne[node] == asOther[node] || isCustomary(cell, usual) ? twoWays : node;
            } else if (fitsOne) {
                onlyOne = node;
            } else if (fitsOther) {
                onlyOther = node;
            } else if (!Notation.meansMissing(cell)) {
                stray = node;
                if (++strays > filled / CELLS_PER_STRAY && hints.kind == null) {
                    return null;
                }
            }
        }
        boolean settled = one == other || onlyOne >= 0 || onlyOther >= 0;
        Notation notation = onlyOther >= 0 && onlyOne < 0 ? other : settled ? one : usual;
        double[] numbers = notation == other ? asOther : asOne;
        IllegalArgumentException doubt = null;
        if (stray >= 0) {
            if (hints.kind == null && hasFewValues(numbers)) {
                return null;
            }
            doubt = cells.refusal(
                    stray,
                    "but holds " + notation.description
                            + "; correct or empty the cell, or declare the column a category (--type)");
        } else if (onlyOne >= 0 && onlyOther >= 0) {
            doubt = cells.refusal(
                    Math.max(onlyOne, onlyOther),
                    "but also " + cells.quote(Math.min(onlyOne, onlyOther)) + "; write all its cells as "
                            + one.description + " or all as " + other.description);
        } else if (!settled && twoWays >= 0) {
            String option = one.kind == CellKind.DATE
                    ? "--dates day-first or --dates month-first (in Java, dayFirst)"
                    : "--decimal point or --decimal comma (in Java, decimalMark)";
            doubt = cells.refusal(
                    twoWays,
                    "which fits both " + one.description + " and " + other.description
                            + ", and no other cell decides; say which with " + option);
        }
        return new ColumnType(notation.kind, notation, numbers, settled, ' ', null, doubt);
    }

    /** Custom settles {@code 1.234} in a file of decimal points, and puts the day first in {@code 01.02.2024}. */
    private static boolean isCustomary(String cell, Notation usual) {
        return usual.kind == CellKind.DATE
                ? !Double.isNaN(usual.parse(cell))
                : cell.indexOf(usual == Notation.DECIMAL_POINT ? '.' : ',') >= 0;
    }

    private static boolean hasFewValues(double[] numbers) {
        Set<Double> values = new HashSet<>();
        for (int node = 0; node < numbers.length && values.size() <= FEW_VALUES; node++) {
            values.add(numbers[node]);
        }
        return values.size() <= FEW_VALUES;
    }
}
