package org.gnn4j.io.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.numpy.NpzArchive;
import org.gnn4j.io.numpy.NumpyArray;

/**
 * Reads splits from an npz file. Each set is a vector of node numbers, or masks: a vector for one split, or a matrix
 * with a row or a column for each.
 */
public record NpzSplits(NpzArchive archive, Graph graph) {
    private record Role(String usualKey, NpzPart mask, NpzPart nodes) {}

    private static final Role TRAIN = new Role("train_mask", NpzPart.TRAIN_MASK, NpzPart.TRAIN_NODES);
    private static final Role VALIDATION = new Role("val_mask", NpzPart.VALIDATION_MASK, NpzPart.VALIDATION_NODES);
    private static final Role TEST = new Role("test_mask", NpzPart.TEST_MASK, NpzPart.TEST_NODES);

    /** Reads a file that must hold all three sets. */
    public static List<Split> read(NpzArchive archive, Graph graph) throws IOException {
        NpzSplits masks = new NpzSplits(archive, graph);
        if (!masks.lacking().isEmpty()) {
            throw archive.lacks("the arrays 'train_mask', 'val_mask' and 'test_mask'");
        }
        return masks.splits();
    }

    boolean hasTrainingSet() {
        return has(TRAIN);
    }

    /** The usual keys of the sets that are missing, for a message; empty if none is. */
    String lacking() {
        return Stream.of(TRAIN, VALIDATION, TEST)
                .filter(role -> !has(role))
                .map(role -> "'" + role.usualKey + "'")
                .collect(Collectors.joining(" and "));
    }

    /** A set that is missing is empty. */
    List<Split> splits() throws IOException {
        List<int[]> train = sets(TRAIN), validation = sets(VALIDATION), test = sets(TEST);
        List<Split> splits = new ArrayList<>();
        for (int i = 0; i < train.size(); i++) {
            splits.add(Split.of(
                    graph,
                    train.get(i),
                    set(VALIDATION, validation, i, train.size()),
                    set(TEST, test, i, train.size())));
        }
        return List.copyOf(splits);
    }

    private boolean has(Role role) {
        return key(role) != null;
    }

    /** Masks go before node numbers. Null if the file has neither. */
    private String key(Role role) {
        return (role.mask.isIn(archive) ? role.mask : role.nodes).keyIn(archive);
    }

    /** A single set serves every split, as where all share their test nodes. */
    private int[] set(Role role, List<int[]> sets, int split, int splitCount) throws IOException {
        if (sets.size() != splitCount && sets.size() != 1) {
            throw new IOException(
                    "'" + key(role) + "' holds " + sets.size() + " splits, but the training masks hold " + splitCount);
        }
        return sets.get(sets.size() == 1 ? 0 : split);
    }

    private List<int[]> sets(Role role) throws IOException {
        if (!has(role)) {
            return List.of(new int[0]);
        }
        NumpyArray stored = archive.read(key(role));
        if (!role.mask.isIn(archive) && !isMask(stored)) {
            return List.of(stored.ints());
        }
        NumpyArray masks = stored.columns() == graph.nodeCount() ? stored.transposed() : stored;
        if (masks.rows() != graph.nodeCount() || masks.columns() == 0) {
            throw stored.wrongShape("an entry for each of the graph's " + graph.nodeCount() + " nodes");
        }
        List<int[]> sets = new ArrayList<>();
        for (int split = 0; split < masks.columns(); split++) {
            sets.add(nodes(masks, split));
        }
        return sets;
    }

    /** NumPy indexes by masks as by numbers, so a key such as {@code train_idx} may hold either. */
    private boolean isMask(NumpyArray array) throws IOException {
        return array.columns() == graph.nodeCount()
                || (array.rows() == graph.nodeCount()
                        && array.columns() > 0
                        && Arrays.stream(array.intColumn(0)).allMatch(value -> value <= 1));
    }

    private static int[] nodes(NumpyArray masks, int split) throws IOException {
        int[] mask = masks.intColumn(split);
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
