package org.gnn4j.autodiff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Refusals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowOperationsTest {
    private static final DenseMatrix X = GradientCheck.random(7, 5, 1), Y = GradientCheck.random(3, 5, 2);
    private static final int[] ROWS = {1, 2, 5};

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 16, 37})
    void layerNormLeavesMeanZeroAndVarianceOneEvenFarFromZero(int width) {
        DenseMatrix far = Matrices.dense(4, width, (row, column) -> 1000 * row + column * column);
        DenseMatrix y =
                Tape.forInference(Workers.serial()).constant(far).layerNorm().compute();
        for (int row = 0; row < 4; row++) {
            float[] values = y.row(row);
            assertEquals(0, Matrices.sum(width, column -> values[column]) / width, 1e-4);
            assertEquals(1, Matrices.sum(width, column -> values[column] * values[column]) / width, 1e-4);
        }
    }

    @Test
    void gathersAndAddsRows() {
        Tape tape = Tape.forInference(Workers.serial());
        Matrices.assertClose(X.copyRows(ROWS), tape.constant(X).rowsAt(ROWS).compute(), 0);
        Matrices.assertClose(
                (row, column) -> X.get(row, column)
                        + (Arrays.binarySearch(ROWS, row) < 0 ? 0 : Y.get(Arrays.binarySearch(ROWS, row), column)),
                tape.constant(X).plusAt(ROWS, tape.constant(Y)).compute(),
                1e-6);
        Refusals.assertRefused("that ascend", () -> tape.constant(X).rowsAt(new int[] {2, 2}));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void passTheGradientCheckOnLeadingRows(int rows) {
        GradientCheck.verify(tape -> tape.variable(X).layerNorm().firstRows(rows));
        GradientCheck.verify(tape -> tape.variable(X).rowsAt(ROWS).firstRows(Math.min(3, rows)));
        GradientCheck.verify(
                tape -> tape.variable(X).times(2).plusAt(ROWS, tape.variable(Y)).firstRows(rows));
        GradientCheck.verify(tape -> {
            Tensor x = tape.variable(X).square();
            return x.plusAt(ROWS, x.rowsAt(new int[] {0, 4, 6})).firstRows(rows);
        });
    }

    @Test
    void addsAProductWhetherOrNotItMayOverwriteTheSum() {
        DenseMatrix w = GradientCheck.random(5, 5, 3);
        Tape tape = Tape.forInference(Workers.serial());
        Matrices.assertClose(
                tape.constant(X)
                        .times(tape.constant(w))
                        .plus(tape.constant(X))
                        .compute()
                        .copy(),
                tape.constant(X).plusProduct(tape.constant(X), tape.constant(w)).compute(),
                1e-6);
        GradientCheck.verify(t -> t.variable(X.copy())
                .times(2)
                .plusProduct(t.variable(X).square(), t.variable(w))
                .firstRows(4));
        GradientCheck.verify(t -> {
            Tensor x = t.variable(X).square(), weight = t.variable(w);
            return x.plusProduct(x, weight).plusProduct(x, weight);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 64, 100})
    void aCrowdedSparseProductIsTheDenseOne(int width) {
        CsrMatrix words = Matrices.sparse(150, 700, Matrices.random(0.4, 1));
        Tape tape = Tape.forInference(Workers.serial());
        Tensor w = tape.constant(GradientCheck.random(700, width, 2));
        Matrices.assertClose(
                tape.constant(DenseMatrix.copyOf(words)).times(w).compute().copy(),
                tape.constant(words).times(w).compute(),
                1e-4);
    }
}
