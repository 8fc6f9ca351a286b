/**
 * Makes a graph of tables. {@code TableFolder} tells which file holds what, and {@code GraphFromTables} runs a reader
 * each for nodes, labels, features and edges. The checks refuse a graph that would be silently wrong.
 */
package org.gnn4j.io.table;
