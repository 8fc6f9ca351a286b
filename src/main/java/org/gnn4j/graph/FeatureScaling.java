package org.gnn4j.graph;

/** How features are scaled before a model reads them. */
public enum FeatureScaling {
    /**
     * For a ready matrix, {@link #ROW_LENGTH} if it is wide and mostly zero, such as word counts, and else {@link
     * #STANDARDISE}. Named columns are each scaled on their own. Every other choice takes their numbers as given.
     */
    AUTO,
    /** As given. */
    NONE,
    /** Each row's absolute values sum to 1. */
    ROW_SUM,
    /** Each row has Euclidean length 1. */
    ROW_LENGTH,
    /** Each column has mean 0 and deviation 1. The result is dense. */
    STANDARDISE,
    /** As {@link #AUTO}, and then, where the features are few, each is spread over up to 16 ramps between its quantiles. */
    QUANTILES
}
