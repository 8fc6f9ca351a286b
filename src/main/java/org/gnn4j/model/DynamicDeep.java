package org.gnn4j.model;

import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Propagation;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TrainingSettings.Stopping;

/**
 * The deep model of Liu, Ye and Cao, <i>Dynamic deep graph neural network based on adaptive feature update</i>.
 * {@code Q} is {@code Â} after DropEdge.
 *
 * <pre>
 * X0 = relu(Q X W0 + b0)                        local input
 * Xl = relu(Q X(l-1) ((1 - βl) I + βl Wl))      adaptive identity mapping
 * Hl = α H(l-1) + Xl,   H0 = X0                 memory block
 * Z  = Q (X0 + HL) Wz + bz                      local branch
 * G  = Â [X ‖ Z] Wg                             global branch
 * Y  = softmax(Z + G)
 * </pre>
 *
 * @param hidden the width of every layer
 * @param layers the depth {@code L}
 * @param dropout the rate on {@code X} and before {@code Wz}
 * @param smoothEnds whether {@code X0} and {@code Z} are propagated, and {@code G} reads {@code Z}, as written above
 * @param layerDecay the weight decay on each {@code Wl}
 */
public record DynamicDeep(
        int hidden,
        int layers,
        double dropout,
        boolean smoothEnds,
        double layerDecay,
        Parts parts,
        Gates gates,
        TrainingSettings training)
        implements Architecture {

    /**
     * The four parts of the paper's ablation.
     *
     * @param identityMapping off, each {@code βl} is 1
     * @param memory off, {@code XL} replaces {@code X0 + HL}
     * @param dropEdge the probability of dropping an edge; 0 is off
     * @param globalBranch off, there is no {@code G}
     */
    public record Parts(boolean identityMapping, boolean memory, double dropEdge, boolean globalBranch) {
        public Parts {
            Settings.requireRate("dropEdge", dropEdge);
        }
    }

    /**
     * How α and β start and learn. They have no weight decay, and α stays between -1 and 1.
     *
     * @param alphaStart α starts uniform within {@code alphaSpread} of this
     * @param betaFloor {@code βl} starts at {@code ln(0.5 / l + 1)}, or at this if that is less
     * @param gateRate their learning rate, as a share of the model's
     */
    public record Gates(double alphaStart, double alphaSpread, double betaFloor, double gateRate) {
        public Gates {
            Settings.requireAmount("alphaSpread", alphaSpread);
            Settings.requireRate("betaFloor", betaFloor);
            Settings.requireAmount("gateRate", gateRate);
            if (!(Math.abs(alphaStart) + alphaSpread <= 1)) {
                throw new IllegalArgumentException("alphaStart ± alphaSpread is " + alphaStart + " ± " + alphaSpread
                        + "; expected a range within -1 to 1");
            }
        }

        private Parameter gate(String name, double centre, double spread) {
            return Parameter.uniform(name, 1, 1, centre - spread, centre + spread)
                    .withWeightDecay(0)
                    .withRateFactor(gateRate);
        }

        Parameter alpha() {
            return gate("alpha", alphaStart, alphaSpread).clampedTo(1);
        }

        Parameter beta(int layer) {
            return gate("beta" + layer, Math.max(betaFloor, StrictMath.log(0.5 / layer + 1)), 0);
        }
    }

    public DynamicDeep {
        Settings.requireWidth("hidden", hidden);
        Settings.requireLayers(layers);
        Settings.requireRate("dropout", dropout);
        Settings.requireAmount("layerDecay", layerDecay);
    }

    public static DynamicDeep defaults() {
        TrainingSettings training = new TrainingSettings(
                        1000, 100, Stopping.BEST_ACCURACY, 0.02, 2e-3, FeatureScaling.AUTO, Balance.AUTO)
                .automatic();
        return new DynamicDeep(
                64, 16, 0.7, false, 1e-2, new Parts(true, true, 0.3, true), new Gates(1, 0, 0.1, 0.1), training);
    }

    public static DynamicDeep paper() {
        TrainingSettings training =
                new TrainingSettings(1000, 100, Stopping.BEST_ACCURACY, 0.02, 1e-5, FeatureScaling.NONE, Balance.OFF);
        return new DynamicDeep(
                64, 16, 0.5, true, 1e-5, new Parts(true, true, 0.3, true), new Gates(0, 1, 0, 1), training);
    }

    @Override
    public String name() {
        return "dynamic-deep";
    }

    @Override
    public int hops() {
        return layers + (smoothEnds ? 3 : 0);
    }

    @Override
    public Tensor forward(Context context) {
        Propagation q = context.dropEdges(parts.dropEdge);
        Propagation ends = smoothEnds ? q : Propagation.NONE;
        int classes = context.classes();
        Tensor x = context.features().dropout(dropout);

        Tensor x0 = ends.times(x, context.weight("w0", x.columns(), hidden))
                .plus(context.bias("b0", hidden))
                .relu();
        Tensor deep = context.hidden(deepLayers(context, q, x0)).dropout(dropout);
        Tensor z = ends.times(deep, context.weight("wz", hidden, classes)).plus(context.bias("bz", classes));
        if (!parts.globalBranch) {
            return z;
        }
        // [X ‖ Z] Wg is X Wgx + Z Wgz, which keeps X sparse. Both blocks start as parts of one Glorot matrix.
        double limit = Parameter.glorot("wg", x.columns() + classes, classes).high();
        Tensor joined = x.times(context.learn(Parameter.uniform("wgx", x.columns(), classes, -limit, limit)));
        if (smoothEnds) {
            joined = joined.plus(z.times(context.learn(Parameter.uniform("wgz", classes, classes, -limit, limit))));
        }
        return z.plus(context.adjacency().times(joined));
    }

    /** {@code X0 + HL}, with the memory unrolled to {@code Σ α^(L-l) Xl}, so that no {@code Hl} has to be kept. */
    private Tensor deepLayers(Context context, Propagation q, Tensor x0) {
        Tensor identity = context.tape().constant(DenseMatrix.identity(hidden));
        Tensor x = x0, sum = remember(context, x0, x0, 0);
        for (int l = 1; l <= layers; l++) {
            Tensor w = context.learn(Parameter.glorot("w" + l, hidden, hidden).withWeightDecay(layerDecay));
            Tensor mapping =
                    parts.identityMapping ? identity.plusScaled(context.learn(gates.beta(l)), w.minus(identity)) : w;
            x = q.convolve(x, mapping);
            sum = remember(context, sum, x, l);
        }
        return sum;
    }

    private Tensor remember(Context context, Tensor sum, Tensor x, int layer) {
        return parts.memory ? sum.plusScaled(context.learn(gates.alpha()).pow(layers - layer), x) : x;
    }
}
