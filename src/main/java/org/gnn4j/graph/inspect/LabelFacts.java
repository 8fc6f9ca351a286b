package org.gnn4j.graph.inspect;

import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.CsrMatrix;

/** How the labels of a whole graph are spread. */
public final class LabelFacts {
    private LabelFacts() {}

    /** The number of nodes in each class. */
    public static int[] classSizes(Graph graph) {
        int[] sizes = new int[graph.classNames().size()];
        for (int label : graph.labels()) {
            if (label != Graph.UNLABELLED) {
                sizes[label]++;
            }
        }
        return sizes;
    }

    /** Of the edges between labelled nodes, the share within one class; NaN if there are none. */
    public static double sameLabelShare(Graph graph) {
        CsrMatrix adjacency = graph.adjacency();
        int same = 0;
        int labelled = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            int label = graph.label(node);
            for (int i = adjacency.rowStart(node); label != Graph.UNLABELLED && i < adjacency.rowEnd(node); i++) {
                int other = graph.label(adjacency.columnAt(i));
                labelled += other == Graph.UNLABELLED ? 0 : 1;
                same += other == label ? 1 : 0;
            }
        }
        return (double) same / labelled;
    }
}
