package org.gnn4j.io.table;

import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableReader;
import org.gnn4j.support.Enums;

/** An option that says how tables are read. Saved models rely on each {@link #key}. */
public enum TableOption {
    ID,
    SOURCE,
    TARGET,
    WEIGHT,
    LABEL,
    SPLIT_COLUMN,
    REPEATS,
    DIRECTIONS,
    NODE_TYPES,
    EDGE_TYPES,
    IGNORE,
    TYPE,
    UNLABELLED,
    KEEP_UNKNOWN,
    ENCODING,
    SEPARATOR,
    HEADER,
    QUOTES,
    DECIMAL,
    DATES;

    String key() {
        return Enums.spelling(this);
    }

    /** Whether another value gives another graph from the same files, so that a model cannot do without its own. */
    boolean bindsModel() {
        return this == REPEATS || this == DIRECTIONS || this == NODE_TYPES || this == EDGE_TYPES;
    }

    /** Whether values that are given join those of the model, instead of replacing them. */
    boolean addsUp() {
        return this == IGNORE || this == TYPE || this == UNLABELLED;
    }

    @Override
    public String toString() {
        return "--" + key();
    }

    /** Reports that the table lacks the column that this option names. */
    FileException noColumn(TableReader table, String name) {
        return new FileException(
                table.file(),
                "line " + table.firstLine() + ": found no column " + Excerpts.quote(name) + " for " + this + "; "
                        + table.describeColumns());
    }
}
