package org.gnn4j.model;

import org.gnn4j.autodiff.Tensor;

/** The mean {@code M} over a node's neighbours in one {@link org.gnn4j.graph.Relation}, by the edges' weights; 0 where it has none. */
public interface RelationMean {
    /** Tells it from the others, in every graph that the model meets. Name its weights by it. */
    String name();

    /** {@code sum + M · x · weight}, at a cost that follows this relation's edges rather than all nodes. */
    Tensor addTo(Tensor sum, Tensor x, Tensor weight);
}
