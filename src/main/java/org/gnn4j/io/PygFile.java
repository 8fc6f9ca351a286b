package org.gnn4j.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Gat;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Sage;
import org.gnn4j.train.Classifier;

/**
 * Imports a {@code GCN}, {@code GraphSAGE} or {@code GAT} of PyTorch Geometric, or a plain stack of their layers, from
 * its state dict in a safetensors file. The classifier gives PyG's results on an undirected graph, and takes its
 * features unscaled. What gnn4j cannot compute exactly is refused by name.
 */
public final class PygFile {
    private final PygState state;
    private final PygArguments arguments;
    private final Map<String, DenseMatrix> weights = new HashMap<>();
    private final int layers;
    private final int features;
    private final int hidden;
    private final int classes;

    private PygFile(PygState state, Map<String, String> arguments) {
        this.state = state;
        this.arguments = new PygArguments(state.model, arguments);
        this.layers = state.layers;
        this.features = state.size(0, state.model.weight, 1);
        this.hidden = state.size(0, state.model.weight, 0);
        this.classes = state.model == PygModel.GAT
                ? state.size(layers - 1, "att_src", 2)
                : state.size(layers - 1, state.model.weight, 0);
    }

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
            return new PygFile(new PygState(Safetensors.open(in)), arguments).classifier(classNames);
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(file, failure);
        }
    }

    private Classifier classifier(List<String> classNames) {
        if (classes < 2) {
            throw new IllegalArgumentException("the model has " + classes + " output; expected a logit for each class");
        }
        if (!classNames.isEmpty() && classNames.size() != classes) {
            throw new IllegalArgumentException("the model has " + classes + " logits, but the class names given are "
                    + classNames + "; expected one name for each logit");
        }
        Architecture architecture = switch (state.model) {
            case GCN -> gcn();
            case SAGE -> sage();
            case GAT -> gat();
        };
        return Classifier.of(
                architecture.with("layers", layers).with("hidden", hidden).with("scaling", FeatureScaling.NONE),
                weights,
                classNames.isEmpty()
                        ? IntStream.range(0, classes).mapToObj(String::valueOf).toList()
                        : classNames,
                features);
    }

    private Architecture gcn() {
        for (int l = 0; l < layers; l++) {
            weights.put("w" + l, state.linear(l, "lin.weight", in(l), out(l)));
            weights.put("b" + l, state.bias(l, "bias", out(l)));
        }
        return Gcn.defaults().with("bias", true);
    }

    private Architecture sage() {
        for (int l = 0; l < layers; l++) {
            weights.put("w" + l, state.linear(l, "lin_l.weight", in(l), out(l)));
            weights.put("b" + l, state.bias(l, "lin_l.bias", out(l)));
            weights.put(
                    "s" + l,
                    state.inAnyLayer("lin_r.weight")
                            ? state.linear(l, "lin_r.weight", in(l), out(l))
                            : DenseMatrix.zeros(in(l), out(l)));
        }
        return Sage.defaults().with("activation", arguments.get("act"));
    }

    private Architecture gat() {
        int hiddenHeads = state.size(0, "att_src", 1), outputHeads = state.size(layers - 1, "att_src", 1);
        for (int l = 0; l < layers; l++) {
            boolean isLast = l == layers - 1;
            int heads = isLast ? outputHeads : hiddenHeads, width = isLast ? classes : hidden / heads;
            weights.put("w" + l, state.linear(l, "lin.weight", in(l), heads * width));
            weights.put("a" + l, state.attention(l, heads, width));
            weights.put("b" + l, state.bias(l, "bias", out(l)));
        }
        return Gat.defaults()
                .with("heads", hiddenHeads)
                .with("outputHeads", outputHeads)
                .with("activation", arguments.get("act"))
                .with("negativeSlope", arguments.get("negative_slope"));
    }

    private int in(int layer) {
        return layer == 0 ? features : hidden;
    }

    private int out(int layer) {
        return layer == layers - 1 ? classes : hidden;
    }
}
