package org.gnn4j.graph;

import java.util.Arrays;
import java.util.Objects;
import org.gnn4j.graph.cell.CellKind;
import org.gnn4j.graph.cell.Cells;
import org.gnn4j.graph.cell.JavaValues;
import org.gnn4j.graph.cell.Notation;
import org.gnn4j.graph.cell.TypeInference;
import org.gnn4j.graph.cell.TypedColumn;

/**
 * A named column of a node table. Immutable and thread-safe.
 *
 * <p>A column keeps its cells as they were given, so that a model can read them the way it did in training even where
 * these cells alone suggest another {@link Kind}.
 */
public final class Column {
    /** The most columns that a graph may have. Wider data belongs in a feature matrix. */
    public static final int MAX_COLUMNS = 20_000;

    /** The most characters in all the cells of one column. */
    public static final int MAX_CHARACTERS = 1_000_000_000;

    /** What a column holds. */
    public enum Kind {
        /** Amounts, as programs or spreadsheets write them. */
        NUMBER,
        /** True or false, yes or no. */
        BOOLEAN,
        /** One of a set of values. */
        CATEGORY,
        /** Days, with or without a time. */
        DATE,
        /** Any number of a set of values. */
        TAGS,
        /** Free text. */
        TEXT,
        /** Equally many numbers in each cell, such as an embedding or a pair of coordinates. */
        VECTOR
    }

    final TypedColumn typed;

    Column(TypedColumn typed) {
        this.typed = typed;
    }

    /** Refuses another column if there are already as many as allowed. */
    static void requireRoom(int count) {
        if (count >= MAX_COLUMNS) {
            throw new IllegalArgumentException("found more than " + MAX_COLUMNS
                    + " columns, which is the limit; give data this wide as a feature matrix");
        }
    }

    /** Starts a column. It grows as needed, and nodes that are never set are missing. */
    public static Builder builder(String name) {
        return new Builder(Objects.requireNonNull(name, "name"));
    }

    /** Returns the name as given. */
    public String name() {
        return typed.name();
    }

    /** Returns what the column was declared, or else found, to hold. */
    public Kind kind() {
        return Kind.valueOf(typed.type.kind().name());
    }

    /** Returns a node's cell without the space around it; empty if it was not given. */
    public String cell(int node) {
        return typed.cell(node);
    }

    /** Tells whether a cell is empty or, among numbers, booleans, dates and vectors, a mark such as {@code NA}. */
    public boolean isMissing(int node) {
        return typed.isMissing(node);
    }

    @Override
    public String toString() {
        return "Column[" + name() + ", " + kind() + "]";
    }

    /** A cell that cannot be read, or can be read two ways. The message names the column, the cell and the way out. */
    public static final class CellException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        private final String column;
        private final int node;

        CellException(String column, int node, String problem) {
            super("column '" + column + "' " + problem);
            this.column = column;
            this.node = node;
        }

        /** Returns the column's name. */
        public String column() {
            return column;
        }

        /** Returns the number of the node that the cell belongs to. */
        public int node() {
            return node;
        }

        /** The same refusal for a caller who has no file and line to add. */
        CellException naming(String id) {
            return new CellException(this, id);
        }

        private CellException(CellException unplaced, String id) {
            super("node '" + id + "': " + unplaced.getMessage(), unplaced.getCause());
            this.column = unplaced.column;
            this.node = unplaced.node;
        }
    }

    /** Gathers cells in any order; setting one again replaces it. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final StringBuilder characters = new StringBuilder();
        private final TypeInference.Hints hints = new TypeInference.Hints();
        private int[] starts = new int[0];
        private int[] ends = new int[0];

        private Builder(String name) {
            this.name = name;
        }

        /** Sets a cell as it is typed in a file. An empty one is missing. */
        public Builder text(int node, String cell) {
            if (cell.length() > MAX_CHARACTERS - characters.length()) {
                throw new CellException(
                        name, node, "has more than " + MAX_CHARACTERS + " characters; shorten it or leave it out");
            }
            if (node >= starts.length) {
                starts = Arrays.copyOf(starts, Math.max(node + 1, node + node / 2));
                ends = Arrays.copyOf(ends, starts.length);
            }
            starts[node] = characters.length();
            ends[node] = characters.append(cell.strip()).length();
            return this;
        }

        /**
         * Sets a cell as JDBC gives it: a number, boolean, string, enum, UUID, date or time, CLOB, or a collection or
         * array of tags or of a vector's numbers. Null and NaN are missing.
         *
         * @throws CellException if it is none of these, or infinite
         */
        public Builder value(int node, Object value) {
            hints.amounts |= value instanceof Number;
            return text(node, new JavaValues(hints, problem -> new CellException(name, node, problem)).toText(value));
        }

        /** Says what the column holds, instead of leaving that to its cells. */
        public Builder declare(Kind kind) {
            hints.kind = CellKind.valueOf(Objects.requireNonNull(kind, "kind").name());
            return this;
        }

        /**
         * Says that the file's dialect suggests decimal commas, as semicolons between cells do. It matters only where
         * no cell decides: {@code 1,234} is then a fraction and {@code 1.234} is refused, not the other way round.
         */
        public Builder decimalComma(boolean likely) {
            hints.commaLikely = likely;
            return this;
        }

        /** Settles the decimal mark, {@code '.'} or {@code ','}. Refusals name this as {@code --decimal}. */
        public Builder decimalMark(char mark) {
            if (mark != '.' && mark != ',') {
                throw new IllegalArgumentException("the decimal mark is '" + mark + "'; expected '.' or ','");
            }
            hints.decimalMark = mark == ',' ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT;
            return this;
        }

        /** Settles whether {@code 01/02/2024} is in February. Refusals name this as {@code --dates}. */
        public Builder dayFirst(boolean dayFirst) {
            hints.dateOrder = dayFirst ? Notation.DAY_FIRST : Notation.MONTH_FIRST;
            return this;
        }

        /**
         * Builds the column for the nodes {@code 0} to {@code nodeCount - 1}.
         *
         * @throws CellException if a cell does not fit the others, or can be read two ways
         */
        public Column build(int nodeCount) {
            Column column = buildForPrediction(nodeCount);
            if (column.typed.type.doubt() != null) {
                throw column.typed.type.doubt();
            }
            return column;
        }

        /** As {@link #build}, but leaves doubtful cells for a trained model to read. Training on them is refused. */
        public Column buildForPrediction(int nodeCount) {
            for (int node = nodeCount; node < starts.length; node++) {
                if (ends[node] > starts[node]) {
                    throw new CellException(name, node, "has a cell for node " + node + " of only " + nodeCount);
                }
            }
            // A copy, so that the cells do not keep this builder alive.
            String column = name;
            Cells cells = new Cells(
                    column,
                    characters.toString(),
                    Arrays.copyOf(starts, nodeCount),
                    Arrays.copyOf(ends, nodeCount),
                    (node, problem) -> new CellException(column, node, problem));
            return new Column(new TypedColumn(cells, hints));
        }
    }
}
