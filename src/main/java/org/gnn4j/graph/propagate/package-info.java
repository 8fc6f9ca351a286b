/**
 * What a model multiplies by. Start with {@link Neighbourhood}, the part of a graph that some nodes depend on, which
 * hands out the {@link GraphOperator}s. A {@link Partition} cuts a large graph into batches. Internal.
 */
package org.gnn4j.graph.propagate;
