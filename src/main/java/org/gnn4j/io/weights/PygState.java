package org.gnn4j.io.weights;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gnn4j.io.numpy.FloatType;
import org.gnn4j.io.weights.Safetensors.Tensor;
import org.gnn4j.matrix.DenseMatrix;

/**
 * A state dict of PyTorch Geometric, in which every key belongs to a layer of one {@link PygModel}. A layer's name is
 * all that stands before the key of its weight, so the prefix of a wrapper such as DataParallel is just part of it.
 */
final class PygState {
    /** The ends of keys that gnn4j has no place for, and the options that they come from. The first match counts. */
    private static final List<Map.Entry<String, String>> UNSUPPORTED = List.of(
            Map.entry("(norm|bn)s?\\d*\\..*|running_mean", "a normalisation layer (norm)"),
            Map.entry("act\\..*", "an activation with weights (act)"),
            Map.entry("att", "GATv2 (v2=True)"),
            Map.entry("res\\..*", "a residual connection (residual=True)"),
            Map.entry("att_edge|lin_edge\\..*", "edge features (edge_dim)"),
            Map.entry("lin_(src|dst)\\..*", "separate source and target weights (bipartite, or an older PyG)"),
            Map.entry("aggr_module\\..*", "a learned aggregation (aggr)"),
            Map.entry(
                    "jk\\..*|lin\\.weight",
                    "jumping knowledge (jk), a linear layer, or a convolution of another kind"));

    final PygModel model;
    final int layers;
    private final Map<String, Tensor> tensors;

    /** The layers' names in their order, each with its last dot. */
    private final List<String> names;

    /** Judges the keys before the data, so that a batch norm is refused as one, and not for its integer counter. */
    PygState(Safetensors file) throws IOException {
        Set<String> keys = new TreeSet<>(file.names());
        if (!owners(keys, "att_src").isEmpty()) {
            this.model = PygModel.GAT;
        } else {
            this.model = owners(keys, PygModel.SAGE.weight).isEmpty() ? PygModel.GCN : PygModel.SAGE;
        }
        List<String> found = owners(keys, model.weight);
        refuseOtherKeys(keys, found);
        if (found.isEmpty()) {
            throw missing("convs.0." + model.weight);
        }
        this.tensors = file.readTensors(List.of(FloatType.values()));
        this.names = PygLayers.inOrder(
                found, layer -> size(layer + model.weight, 1), layer -> size(layer + model.weight, 0));
        this.layers = names.size();
    }

    /** The modules that have this key. One that holds another is the model itself, and no layer. */
    private static List<String> owners(Set<String> keys, String name) {
        List<String> owners = keys.stream()
                .filter(key -> ("." + key).endsWith("." + name))
                .map(key -> key.substring(0, key.length() - name.length()))
                .toList();
        return owners.stream()
                .filter(owner -> owners.stream().noneMatch(other -> !other.equals(owner) && other.startsWith(owner)))
                .toList();
    }

    private void refuseOtherKeys(Set<String> keys, List<String> found) {
        Set<String> others = new TreeSet<>(keys);
        for (String layer : found) {
            model.keys.forEach(name -> others.remove(layer + name));
            if (others.contains(layer + "lin.weight")) {
                throw unsupported(layer + "lin.weight", "a projection before the mean (project=True)");
            }
        }
        for (Map.Entry<String, String> option : UNSUPPORTED) {
            for (String key : others) {
                if (key.matches("(.*\\.)?(" + option.getKey() + ")")) {
                    throw unsupported(key, option.getValue());
                }
            }
        }
        if (!others.isEmpty()) {
            throw new IllegalArgumentException("the key '" + others.iterator().next()
                    + "' is not one of PyG's GCN, GraphSAGE or GAT; expected a plain stack of GCNConv, SAGEConv or"
                    + " GATConv layers, with only keys such as convs.0." + model.weight);
        }
    }

    private static IllegalArgumentException unsupported(String key, String option) {
        return new IllegalArgumentException(
                "the key '" + key + "' comes from " + option + ", which gnn4j cannot represent; train without it");
    }

    boolean inAnyLayer(String name) {
        return IntStream.range(0, layers).anyMatch(layer -> tensors.containsKey(key(layer, name)));
    }

    /** The length of one dimension of a tensor. */
    int size(int layer, String name, int dimension) {
        return size(key(layer, name), dimension);
    }

    private int size(String key, int dimension) {
        List<Integer> shape = tensor(key).shape();
        if (dimension >= shape.size() || shape.contains(0)) {
            throw new IllegalArgumentException(
                    "'" + key + "' has the shape " + shape + "; expected the weights of a trained " + model.title);
        }
        return shape.get(dimension);
    }

    /** As {@code in × out}. PyTorch stores the transpose, and a square one would hide the mistake. */
    DenseMatrix linear(int layer, String name, int in, int out) {
        float[] values = values(layer, name, List.of(out, in));
        DenseMatrix matrix = DenseMatrix.zeros(in, out);
        for (int i = 0; i < values.length; i++) {
            matrix.set(i % in, i / in, values[i]);
        }
        return matrix;
    }

    /** One row, of zeros in a model without biases. */
    DenseMatrix bias(int layer, String name, int width) {
        return DenseMatrix.of(inAnyLayer(name) ? values(layer, name, List.of(width)) : new float[width]);
    }

    /** A row for each head: the vector for the node that attends, and then the one for its neighbour. */
    DenseMatrix attention(int layer, int heads, int width) {
        float[] own = values(layer, "att_dst", List.of(1, heads, width));
        float[] other = values(layer, "att_src", List.of(1, heads, width));
        DenseMatrix matrix = DenseMatrix.zeros(heads, 2 * width);
        for (int i = 0; i < own.length; i++) {
            matrix.set(i / width, i % width, own[i]);
            matrix.set(i / width, width + i % width, other[i]);
        }
        return matrix;
    }

    private float[] values(int layer, String name, List<Integer> shape) {
        Tensor tensor = tensor(key(layer, name));
        if (!tensor.shape().equals(shape)) {
            throw new IllegalArgumentException("'" + key(layer, name) + "' has the shape " + tensor.shape()
                    + "; expected " + shape + ". All hidden layers must be equally wide"
                    + (model == PygModel.GAT ? " and have concat=True, and the last must have out_channels" : ""));
        }
        for (float value : tensor.values()) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException("'" + key(layer, name) + "' holds " + value
                        + "; expected finite weights. Did training diverge?");
            }
        }
        return tensor.values();
    }

    private Tensor tensor(String key) {
        Tensor tensor = tensors.get(key);
        if (tensor == null) {
            throw missing(key);
        }
        return tensor;
    }

    private IllegalArgumentException missing(String key) {
        return new IllegalArgumentException(
                "the key '" + key + "' is missing; expected the whole state dict of a " + model.title);
    }

    private String key(int layer, String name) {
        return names.get(layer) + name;
    }
}
