/**
 * Training with a step for each batch. {@link org.gnn4j.train.batch.Batching} chooses among rows of precomputed blocks,
 * sampled neighbours and parts of the graph. Not exported.
 */
package org.gnn4j.train.batch;
