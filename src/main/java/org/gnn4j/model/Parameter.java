package org.gnn4j.model;

import java.util.OptionalDouble;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.DenseMatrix;

/**
 * The declaration of a learned matrix: its shape, how it starts and how it is trained.
 *
 * @param name unique within a model; with the seed it decides the starting values
 * @param low the least starting value
 * @param high the greatest starting value; entries start uniform between the two
 * @param weightDecay its own L2 penalty, or empty for the model's
 * @param rateFactor its learning rate as a share of the model's
 * @param bound the size that its entries are clamped to after each step
 */
public record Parameter(
        String name,
        int rows,
        int columns,
        double low,
        double high,
        OptionalDouble weightDecay,
        double rateFactor,
        double bound) {

    /** A matrix that starts uniform between two values, which may be equal. */
    public static Parameter uniform(String name, int rows, int columns, double low, double high) {
        return new Parameter(name, rows, columns, low, high, OptionalDouble.empty(), 1, Double.POSITIVE_INFINITY);
    }

    /** A weight matrix that starts Glorot-uniform. */
    public static Parameter glorot(String name, int rows, int columns) {
        double limit = Math.sqrt(6.0 / (rows + columns));
        return uniform(name, rows, columns, -limit, limit);
    }

    public Parameter withWeightDecay(double decay) {
        return new Parameter(name, rows, columns, low, high, OptionalDouble.of(decay), rateFactor, bound);
    }

    public Parameter withRateFactor(double factor) {
        return new Parameter(name, rows, columns, low, high, weightDecay, factor, bound);
    }

    public Parameter clampedTo(double size) {
        return new Parameter(name, rows, columns, low, high, weightDecay, rateFactor, size);
    }

    /** The starting values for a run with this seed. */
    public DenseMatrix start(long seed) {
        long key = Noise.key(seed, name.hashCode());
        DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                matrix.set(row, column, (float) (low + (high - low) * Noise.uniform(Noise.key(key, row, column))));
            }
        }
        return matrix;
    }
}
