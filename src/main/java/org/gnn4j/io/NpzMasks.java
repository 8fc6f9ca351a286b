package org.gnn4j.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;

/** Reads splits from masks in an npz file: a vector for one split, or a matrix with a row or a column for each. */
final class NpzMasks {
    private NpzMasks() {}

    static boolean areIn(NpzArchive archive) {
        return archive.has(keyOf("train", archive));
    }

    static List<Split> read(NpzArchive archive, Graph graph) throws IOException {
        if (!areIn(archive)) {
            throw archive.lacks("the arrays 'train_mask', 'val_mask' and 'test_mask'");
        }
        NumpyArray train = columnPerSplit(archive, "train", graph);
        NumpyArray validation = columnPerSplit(archive, "val", graph);
        NumpyArray test = columnPerSplit(archive, "test", graph);
        int count = train.columns();
        List<Split> splits = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            splits.add(Split.of(graph, nodes(train, i, count), nodes(validation, i, count), nodes(test, i, count)));
        }
        return List.copyOf(splits);
    }

    private static String keyOf(String role, NpzArchive archive) {
        return archive.has(role + "_masks") ? role + "_masks" : role + "_mask";
    }

    private static NumpyArray columnPerSplit(NpzArchive archive, String role, Graph graph) throws IOException {
        NumpyArray stored = archive.read(keyOf(role, archive));
        NumpyArray masks = stored.columns() == graph.nodeCount() ? stored.transposed() : stored;
        if (masks.rows() != graph.nodeCount() || masks.columns() == 0) {
            throw stored.wrongShape("an entry for each of the graph's " + graph.nodeCount() + " nodes");
        }
        return masks;
    }

    private static int[] nodes(NumpyArray masks, int split, int splitCount) throws IOException {
        if (masks.columns() != splitCount && masks.columns() != 1) {
            throw masks.problem("holds " + masks.columns() + " splits, but the training masks hold " + splitCount);
        }
        // A single mask serves every split, as where all share their test nodes.
        int[] mask = masks.intColumn(masks.columns() == 1 ? 0 : split);
        int[] nodes = new int[mask.length];
        int count = 0;
        for (int node = 0; node < mask.length; node++) {
            if (mask[node] == 1) {
                nodes[count++] = node;
            } else if (mask[node] != 0) {
                throw masks.problem("has " + mask[node] + " for node " + node + "; expected a mask of 0 and 1");
            }
        }
        return Arrays.copyOf(nodes, count);
    }
}
