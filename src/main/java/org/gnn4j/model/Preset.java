package org.gnn4j.model;

/** The named configurations that every model has. */
public enum Preset {
    /** Ours: chosen on validation nodes to work on graphs that nobody tuned it for. */
    DEFAULT,
    /** The default with less regularisation, for large graphs: they have many labels, and batches add noise of their own. */
    LARGE,
    /** The publication's. */
    PAPER
}
