package org.gnn4j.train;

import java.util.OptionalDouble;
import org.gnn4j.matrix.DenseMatrix;

/** Turns a node's probabilities into its class. */
interface Decision {
    Decision LIKELIEST = new Likeliest();

    int classOf(DenseMatrix probabilities, int row);

    OptionalDouble threshold();

    /** The column of a row's highest score, leaving out one column, or none for -1. */
    static int highest(DenseMatrix scores, int row, int leftOut) {
        float[] values = scores.values();
        int at = scores.offset(row), best = leftOut == 0 ? 1 : 0;
        for (int column = best + 1; column < scores.columns(); column++) {
            best = values[at + column] > values[at + best] && column != leftOut ? column : best;
        }
        return best;
    }

    /** The class of highest probability. */
    record Likeliest() implements Decision {
        @Override
        public int classOf(DenseMatrix probabilities, int row) {
            return highest(probabilities, row, -1);
        }

        @Override
        public OptionalDouble threshold() {
            return OptionalDouble.empty();
        }
    }
}
