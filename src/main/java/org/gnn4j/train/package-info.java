/**
 * Training, and what comes out of it. A {@link org.gnn4j.train.Trainer} fits an architecture to a graph and gives a {@link
 * org.gnn4j.train.Classifier} or an {@link org.gnn4j.train.Encoder}, which predict and embed on any graph with the same
 * features.
 */
package org.gnn4j.train;
