package org.gnn4j.graph;

import org.gnn4j.matrix.CsrMatrix;

/** A graph's structure, and how it came from the edges as listed. */
record Edges(CsrMatrix adjacency, double weightScale, MergeCounts merged) {}
