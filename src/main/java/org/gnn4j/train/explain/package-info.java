/** What one prediction rests on: the weight of each node and feature that it reads, and the paths to those nodes. */
package org.gnn4j.train.explain;
