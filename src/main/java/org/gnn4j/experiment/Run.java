package org.gnn4j.experiment;

import java.util.List;
import java.util.OptionalDouble;
import org.gnn4j.graph.Split;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.Training;

/**
 * The figures of one training run. It holds no weights: to get them, fit again with this seed and split.
 *
 * @param model the name of what was trained
 * @param seed the seed of the weights, of dropout and of a random split
 * @param split the nodes that it used
 * @param validation the scores of the best epoch on the validation nodes
 * @param test the scores of the best epoch on the test nodes
 * @param threshold the classifier's {@linkplain org.gnn4j.train.Classifier#threshold threshold}, if it has one
 * @param epochs how many epochs ran
 * @param bestEpoch the epoch whose weights were kept, from 1
 * @param epochMillis the median time of a training step plus a validation pass. The first quarter of the epochs is
 *     left out, because it may run before the JIT has compiled the kernels. NaN if no epoch ran
 */
public record Run(
        String model,
        long seed,
        Split split,
        Metrics validation,
        Metrics test,
        OptionalDouble threshold,
        int epochs,
        int bestEpoch,
        double epochMillis) {

    /** The figures of a training that had this seed and split. */
    public static Run of(long seed, Split split, Training training) {
        List<Epoch> epochs = training.epochs();
        return new Run(
                training.classifier().architecture().name(),
                seed,
                split,
                training.validation(),
                training.test(),
                training.classifier().threshold(),
                epochs.size(),
                training.bestEpoch(),
                steadyMillis(epochs));
    }

    static double steadyMillis(List<Epoch> epochs) {
        int warmUp = epochs.size() / 4;
        double[] millis = new double[epochs.size() - warmUp];
        for (int i = 0; i < millis.length; i++) {
            millis[i] = epochs.get(warmUp + i).nanos() / 1e6;
        }
        return epochs.isEmpty() ? Double.NaN : Statistic.median(millis);
    }
}
