package org.gnn4j.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.SelfSupervised;

/**
 * A trained model taken apart, for a file to hold.
 *
 * @param weights the learned matrices by name
 * @param edgeWeightScale the training graph's {@linkplain org.gnn4j.graph.Graph#typicalWeight typical edge weight}
 * @param classNames none for an encoder
 * @param balance present where the classes were balanced
 * @param provenance absent if the weights were trained elsewhere
 */
public record ModelSnapshot(
        Architecture architecture,
        Map<String, DenseMatrix> weights,
        FeatureEncoding encoding,
        double edgeWeightScale,
        List<String> classNames,
        Optional<Balance> balance,
        Optional<Provenance> provenance) {

    /**
     * How a classifier makes up for rare classes.
     *
     * @param classWeights each class's weight in the loss, which the probabilities are corrected for
     * @param commonClass the position of the class that a node gets unless the others reach the threshold
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and copied both ways.
    public record Balance(float[] classWeights, int commonClass, double threshold) {}

    /** Copies all that a model holds. */
    public static ModelSnapshot of(TrainedModel model) {
        Network network = model.network;
        return new ModelSnapshot(
                network.architecture,
                copyOf(network.weights),
                network.encoding,
                network.edgeWeightScale,
                model instanceof Classifier classifier ? classifier.classNames() : List.of(),
                model instanceof Classifier classifier ? classifier.balance() : Optional.empty(),
                model.provenance());
    }

    /**
     * Puts the model together: an {@link Encoder} if the architecture is {@link SelfSupervised}, else a {@link
     * Classifier}.
     *
     * @throws IllegalArgumentException if the parts do not fit each other
     */
    public TrainedModel restore() {
        if (!(edgeWeightScale > 0)) {
            throw new IllegalArgumentException("the edge weight scale is " + edgeWeightScale + "; expected over 0");
        }
        if (architecture instanceof SelfSupervised) {
            return new Encoder(network(0), provenance);
        }
        List<String> names = List.copyOf(classNames);
        if (names.size() < 2 || Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException("the classes are " + names + "; expected two or more different names");
        }
        if (balance.isEmpty()) {
            return new Classifier(network(names.size()), provenance, names, new Objective.Plain(), Decision.LIKELIEST);
        }
        float[] classWeights = balance.get().classWeights().clone();
        Threshold threshold =
                new Threshold(balance.get().commonClass(), balance.get().threshold());
        if (classWeights.length != names.size() || threshold.common() < 0 || threshold.common() >= names.size()) {
            throw new IllegalArgumentException("the class weights or the common class do not fit the classes " + names);
        }
        return new Classifier(
                network(names.size()), provenance, names, new Objective.Balanced(classWeights, threshold), threshold);
    }

    private Network network(int classes) {
        return new Network(architecture, encoding, edgeWeightScale, classes, copyOf(weights), provenance.isEmpty());
    }

    private static Map<String, DenseMatrix> copyOf(Map<String, DenseMatrix> weights) {
        Map<String, DenseMatrix> copy = new LinkedHashMap<>();
        for (Map.Entry<String, DenseMatrix> weight : weights.entrySet()) {
            copy.put(weight.getKey(), weight.getValue().copy());
        }
        return copy;
    }
}
