/**
 * How much heap a run will take, and into how many batches it must be cut. Start at {@link
 * org.gnn4j.train.memory.Planner}.
 */
package org.gnn4j.train.memory;
