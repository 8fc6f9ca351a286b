/**
 * The one training loop, and its ways over the graph: all at once, or in batches. It knows no task by name. Start at {@link
 * org.gnn4j.train.loop.Loop}.
 */
package org.gnn4j.train.loop;
