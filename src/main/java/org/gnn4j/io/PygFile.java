package org.gnn4j.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gnn4j.io.weights.PygImport;
import org.gnn4j.train.Classifier;

/**
 * Imports a {@code GCN}, {@code GraphSAGE} or {@code GAT} of PyTorch Geometric, or a plain stack of their layers, from
 * its state dict in a safetensors file. The classifier gives PyG's results on an undirected graph, and takes its
 * features unscaled. What gnn4j cannot compute exactly is refused by name.
 */
public final class PygFile {
    private PygFile() {}

    /** Imports a model that was built with PyG's default arguments. Its classes are named 0, 1, 2 and so on. */
    public static Classifier read(Path file) throws InputException {
        return read(file, List.of(), Map.of());
    }

    /**
     * Imports a model, given what a state dict does not hold.
     *
     * @param classNames in the order of the logits; empty for 0, 1, 2 and so on
     * @param arguments those of PyG's constructor that leave no trace in the weights, such as {@code act},
     *     {@code aggr} and {@code negative_slope}; the others have PyG's defaults
     */
    public static Classifier read(Path file, List<String> classNames, Map<String, String> arguments)
            throws InputException {
        try (InputStream in = Files.newInputStream(file)) {
            return PygImport.read(in, classNames, arguments);
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(file, failure);
        }
    }
}
