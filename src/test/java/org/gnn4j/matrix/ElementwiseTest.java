package org.gnn4j.matrix;

import static org.gnn4j.matrix.Outputs.input;
import static org.gnn4j.matrix.Outputs.tolerance;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.BiConsumer;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

@ParameterizedClass
@CsvSource({"0, 0", "0, 3", "3, 0", "1, 1", "13, 3", "9001, 7", "97, 40", "1201, 64", "31, 307", "1, 70001"})
class ElementwiseTest {
    @AutoClose
    private static final Outputs OUTPUTS = new Outputs();

    private final int rows;
    private final int columns;
    private final DenseMatrix x;
    private final DenseMatrix y;

    ElementwiseTest(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        this.x = input(rows, columns, 1);
        this.y = input(rows, columns, 2);
    }

    @Test
    void twoOperandsOfWhichTheSecondMayBeOneRow() {
        for (DenseMatrix z : List.of(y, input(1, columns, 3))) {
            Matrices.Entries second = (i, j) -> z.get(i % z.rows(), j);
            check((i, j) -> 2 * x.get(i, j) - second.at(i, j), (w, out) -> Elementwise.combine(w, 2, x, -1, z, out));
            check((i, j) -> x.get(i, j) * second.at(i, j), (w, out) -> Elementwise.multiply(w, x, z, out));
        }
    }

    @Test
    void oneOperand() {
        DenseMatrix gate = dense(rows, columns, (i, j) -> Math.max(y.get(i, j), 0));
        check(x::get, (w, out) -> Elementwise.copy(w, x, out));
        check((i, j) -> -3 * x.get(i, j), (w, out) -> Elementwise.scale(w, -3, x, out));
        check(gate::get, (w, out) -> Elementwise.relu(w, y, out));
        check((i, j) -> y.get(i, j) > 0 ? 2 * x.get(i, j) : 0, (w, out) -> Elementwise.gate(w, 2, x, gate, out));
    }

    @Test
    void dropoutMasksDoNotDependOnTheValues() {
        int[] keys = range(0, rows);
        DenseMatrix mask = dense(rows, columns, (i, j) -> 1);
        Elementwise.dropout(Workers.serial(), 7, keys, 0.3, mask, mask);
        check(
                (i, j) -> mask.get(i, j) == 0 ? 0 : x.get(i, j) / 0.7,
                (w, out) -> Elementwise.dropout(w, 7, keys, 0.3, x, out));
    }

    @Test
    void theOutputMayBeAnInput() {
        check((i, j) -> x.get(i, j) * (x.get(i, j) + y.get(i, j)), (w, out) -> {
            Elementwise.copy(w, x, out);
            Elementwise.combine(w, 1, out, 1, y, out);
            Elementwise.multiply(w, x, out, out);
        });
    }

    @Test
    void reductions() {
        OUTPUTS.check(
                1,
                columns,
                tolerance(rows),
                (unused, j) -> sum(rows, i -> x.get(i, j)),
                (w, out) -> Reductions.columnSums(w, x, out));
        double dot = Reductions.dot(Workers.serial(), x, y);
        assertEquals(sum(rows, i -> sum(columns, j -> (double) x.get(i, j) * y.get(i, j))), dot, 1e-3);
        OUTPUTS.workers.forEach(w -> assertEquals(dot, Reductions.dot(w, x, y)));
    }

    @Test
    void wrongShapesAreRefused() {
        Workers w = Workers.serial();
        DenseMatrix taller = DenseMatrix.zeros(rows + 2, columns), wider = DenseMatrix.zeros(rows, columns + 1);
        for (DenseMatrix wrong : List.of(taller, wider)) {
            assertRefused("the second operand", () -> Elementwise.combine(w, 1, x, 1, wrong, y));
            assertRefused("the second operand", () -> Reductions.dot(w, x, wrong));
            assertRefused("the output", () -> Elementwise.relu(w, x, wrong));
            assertRefused("the output", () -> Elementwise.dropout(w, 1, range(0, rows), 0.5, x, wrong));
            assertRefused("the output", () -> Reductions.columnSums(w, x, wrong));
        }
    }

    private void check(Matrices.Entries expected, BiConsumer<Workers, DenseMatrix> operation) {
        OUTPUTS.check(rows, columns, 1e-6, expected, operation);
    }
}
