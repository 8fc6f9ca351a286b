/**
 * Reads and writes graphs, models and results. {@link org.gnn4j.io.GraphFiles} reads a graph in any format, {@link
 * org.gnn4j.io.Tables} does so with options, and {@link org.gnn4j.io.ModelFile} saves and loads a trained model. A file
 * that cannot be used gives an {@link org.gnn4j.io.InputException}.
 */
package org.gnn4j.io;
