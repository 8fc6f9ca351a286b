/**
 * Turns columns into features. Start with {@link Layout}, which writes the parts of {@code X} side by side: a {@link
 * CellEncoder} for each column, then the neighbours or the ready matrix. It sees a graph only as {@link Nodes}. The
 * writers of sparse rows, which the packages above share, are here too. Internal.
 */
package org.gnn4j.graph.encode;
