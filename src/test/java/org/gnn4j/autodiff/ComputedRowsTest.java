package org.gnn4j.autodiff;

import java.util.List;
import java.util.function.Function;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputedRowsTest {
    /** Over two bands of a product. */
    private static final int ROWS = 1200;

    private static final int COLUMNS = 1001;
    private static final DenseMatrix X = Matrices.dense(ROWS, COLUMNS, Matrices.random(1, 1));
    private static final DenseMatrix W = Matrices.dense(COLUMNS, 5, Matrices.random(1, 2));

    private record Copied(int rows, int columns) implements Matrix {
        @Override
        public float get(int row, int column) {
            return X.get(row, column);
        }

        @Override
        public long bytes() {
            return 0;
        }

        @Override
        public void copyRow(int row, float[] out, int at) {
            System.arraycopy(X.row(row), 0, out, at, columns);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, false", "0.4, false", "0.4, true"})
    void givesTheValuesAndGradientsOfAStoredMatrix(double dropout, boolean isReadWhole) {
        int[] nodes = Matrices.range(50, 50 + ROWS);
        List<DenseMatrix> stored = pass(tape -> tape.constant(X, nodes), dropout, isReadWhole);
        List<DenseMatrix> sourced = pass(tape -> tape.constant(new Copied(ROWS, COLUMNS), nodes), dropout, isReadWhole);
        Matrices.assertSameBits(stored.get(0), sourced.get(0));
        Matrices.assertClose(stored.get(1), sourced.get(1), 1e-3);
    }

    private static List<DenseMatrix> pass(Function<Tape, Tensor> input, double dropout, boolean isReadWhole) {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor x = input.apply(tape).dropout(dropout), w = tape.variable(W);
        Tensor y = (isReadWhole ? x.relu() : x).times(w).firstRows(ROWS - 9);
        tape.forward(4, y);
        DenseMatrix value = y.value().copy();
        tape.backward(y, Matrices.dense(ROWS - 9, 5, Matrices.random(1, 3)));
        return List.of(value, w.gradient());
    }

    @Test
    void laterRowsHaveTheirValuesAndGradient() {
        Tape inference = Tape.forInference(Workers.serial());
        Tensor rest = inference.constant(W).rowsFrom(998);
        inference.forward(0, rest);
        Matrices.assertClose(W.rowRange(998, COLUMNS), rest.value(), 0);
        DenseMatrix small = W.rowRange(0, 7).copy();
        GradientCheck.verify(tape -> tape.variable(small).square().rowsFrom(3).firstRows(2));
    }
}
