/**
 * An architecture with weights, and how it runs on some nodes of a graph. Start at {@link
 * org.gnn4j.train.network.Network}.
 */
package org.gnn4j.train.network;
