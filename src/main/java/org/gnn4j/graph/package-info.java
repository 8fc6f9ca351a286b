/**
 * The immutable graph, its builders and its splits. Start with {@link Graph#builder()}. A graph holds what it was given:
 * edges, labels, and features as a matrix or as {@link Column}s. A {@link FeatureEncoding} turns those into a model's
 * input, a {@link Split} says which nodes train, and an {@link Overlay} adds new nodes to predict for.
 */
package org.gnn4j.graph;
