package org.gnn4j.graph;

/** How a feature matrix is scaled before a model reads it. */
public enum FeatureScaling {
    /** {@link #ROW_LENGTH} for many columns that are mostly zero, such as word counts; else {@link #STANDARDISE}. */
    AUTO,
    /** As given. */
    NONE,
    /** Each row's absolute values sum to 1. */
    ROW_SUM,
    /** Each row has Euclidean length 1. */
    ROW_LENGTH,
    /** Each column has mean 0 and deviation 1. The result is dense. */
    STANDARDISE
}
