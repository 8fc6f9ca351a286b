package org.gnn4j.io.format;

import java.io.IOException;
import java.util.List;
import org.gnn4j.io.numpy.NpzArchive;
import org.gnn4j.io.numpy.NumpyArray;
import org.gnn4j.io.numpy.NumpyVector;

/** The parts of a graph that an npz file may hold, each with the keys that exporters give it. The first found counts. */
@SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
enum NpzPart {
    EDGES("edges", "edge_index", "edge_list", "edgelist"),
    SOURCES("src"),
    TARGETS("dst"),
    WEIGHTS("edge_weight", "edge_weights"),
    NODE_COUNT("num_nodes", "n_nodes"),
    FEATURES("node_features", "attr_matrix", "x", "features", "node_feat", "node_feats", "feat", "feats"),
    LABELS("labels", "node_labels", "y", "label", "node_label", "target"),
    CLASS_NAMES("class_names"),
    IDS("node_names"),
    TRAIN_MASK("train_masks", "train_mask"),
    VALIDATION_MASK("val_masks", "val_mask", "valid_masks", "valid_mask", "validation_mask"),
    TEST_MASK("test_masks", "test_mask"),
    TRAIN_NODES("train_idx", "idx_train", "train_index", "train_indices"),
    VALIDATION_NODES("val_idx", "idx_val", "val_index", "val_indices", "valid_idx", "valid_index"),
    TEST_NODES("test_idx", "idx_test", "test_index", "test_indices");

    /** What stands before the keys of a SciPy matrix of edges; {@code scipy.sparse.save_npz} puts nothing. */
    static final List<String> SPARSE_EDGES = List.of("adj_", "adj_matrix.", "");

    static final List<String> SPARSE_FEATURES = List.of("attr_", "attr_matrix.");

    private final List<String> keys;

    NpzPart(String... keys) {
        this.keys = List.of(keys);
    }

    /** Returns the key under which the file holds this part, or null. */
    String keyIn(NpzArchive archive) {
        return archive.find(keys);
    }

    boolean isIn(NpzArchive archive) {
        return keyIn(archive) != null;
    }

    NumpyVector vector(NpzArchive archive) throws IOException {
        return archive.vector(keyIn(archive));
    }

    NumpyArray read(NpzArchive archive) throws IOException {
        return archive.read(keyIn(archive));
    }
}
