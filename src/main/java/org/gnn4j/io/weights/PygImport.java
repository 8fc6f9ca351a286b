package org.gnn4j.io.weights;

import java.io.IOException;
import java.io.InputStream;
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

/** Turns a state dict of PyTorch Geometric into a classifier with gnn4j's names and shapes for the weights. */
public final class PygImport {
    private final PygState state;
    private final PygArguments arguments;
    private final Map<String, DenseMatrix> weights = new HashMap<>();
    private final int layers;
    private final int features;
    private final int hidden;
    private final int classes;

    private PygImport(PygState state, Map<String, String> arguments) {
        this.state = state;
        this.arguments = new PygArguments(state.model, arguments);
        this.layers = state.layers;
        this.features = state.size(0, state.model.weight, 1);
        this.hidden = state.size(0, state.model.weight, 0);
        this.classes = state.model == PygModel.GAT
                ? state.size(layers - 1, "att_src", 2)
                : state.size(layers - 1, state.model.weight, 0);
    }

    /** Reads a safetensors file. A model that cannot be computed exactly gives an {@link IllegalArgumentException}. */
    public static Classifier read(InputStream in, List<String> classNames, Map<String, String> arguments)
            throws IOException {
        return new PygImport(new PygState(Safetensors.open(in)), arguments).classifier(classNames);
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
