package org.gnn4j.model;

import java.util.Map;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Structure;

/**
 * A perceptron with one hidden layer. It ignores the edges, and so shows what the features alone can tell.
 *
 * <pre>
 * O = softmax(relu(X W0 + b0) W1 + b1)
 * </pre>
 *
 * @param hidden the width of the hidden layer
 * @param dropout the rate on the input and on the hidden layer
 */
public record Mlp(int hidden, double dropout, TrainingSettings training) implements Architecture {
    public Mlp {
        Settings.requireWidth("hidden", hidden);
        Settings.requireRate("dropout", dropout);
    }

    public static Mlp defaults() {
        return new Mlp(64, 0.5, TrainingSettings.SHALLOW.with(Map.of("structure", Structure.NONE)));
    }

    /** The width, dropout and training of {@link Gcn#paper}. */
    public static Mlp paper() {
        return new Mlp(16, 0.5, TrainingSettings.KIPF_AND_WELLING);
    }

    @Override
    public String name() {
        return "mlp";
    }

    @Override
    public int hops() {
        return 0;
    }

    @Override
    public Tensor forward(Context context) {
        Tensor x = context.features().dropout(dropout);
        Tensor h = x.times(context.weight("w0", x.columns(), hidden))
                .plus(context.bias("b0", hidden))
                .reluDropout(dropout);
        return context.hidden(h)
                .times(context.weight("w1", hidden, context.classes()))
                .plus(context.bias("b1", context.classes()));
    }
}
