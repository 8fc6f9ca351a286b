package org.gnn4j.benchmarks;

import java.io.IOException;
import java.util.SplittableRandom;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.CsrMatrix;

/** The left factors of the sparse products. */
public enum Adjacency {
    CORA,
    DBLP,
    PHOTO,
    CS,
    /** Synthetic: a few hubs have thousands of neighbours, and node numbers give no locality. */
    SKEWED_SMALL,
    /** The same, with dense factors that outgrow the caches. */
    SKEWED_LARGE;

    /** The widths of the right factors. */
    public enum Width {
        W3,
        W7,
        W16,
        W40,
        W64,
        W128,
        W512;

        int columns() {
            return Integer.parseInt(name().substring(1));
        }
    }

    CsrMatrix matrix() throws IOException {
        Graph graph = switch (this) {
            case SKEWED_SMALL -> skewed(10_000, 100_000);
            case SKEWED_LARGE -> skewed(100_000, 500_000);
            default -> Dataset.valueOf(name()).read();
        };
        return graph.adjacency();
    }

    private static Graph skewed(int nodes, int edges) {
        SplittableRandom random = new SplittableRandom(0);
        int[] sources = random.ints(edges, 0, nodes).toArray();
        // Cubing crowds the ranks near 0; a prime that does not divide the node count then scatters them.
        int[] targets = random.doubles(edges)
                .mapToInt(uniform -> (int) (nodes * uniform * uniform * uniform))
                .map(rank -> (int) (7919L * rank % nodes))
                .toArray();
        return Graph.builder(nodes).edges(sources, targets).build();
    }
}
