package org.gnn4j.model;

/** The two named configurations that every model has. */
public enum Preset {
    /** Ours: chosen on validation nodes to work on graphs that nobody tuned it for. */
    DEFAULT,
    /** The publication's. */
    PAPER
}
