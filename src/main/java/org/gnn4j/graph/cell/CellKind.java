package org.gnn4j.graph.cell;

/** The constants of {@code Column.Kind} in the same order, since this package may not name that class. */
public enum CellKind {
    NUMBER,
    BOOLEAN,
    CATEGORY,
    DATE,
    TAGS,
    TEXT,
    VECTOR
}
