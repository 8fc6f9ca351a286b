package org.gnn4j.autodiff;

import static java.util.Map.entry;
import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.garbage;
import static org.gnn4j.testing.Matrices.random;
import static org.gnn4j.testing.Matrices.sparse;
import static org.gnn4j.testing.Matrices.sum;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every operation's value against its formula, and its gradient against finite differences. */
class OperationsTest {
    private static final DenseMatrix X = GradientCheck.random(7, 3, 1), Y = GradientCheck.random(7, 3, 2);
    private static final DenseMatrix W = GradientCheck.random(3, 5, 3), ROW = GradientCheck.random(1, 3, 4);
    private static final DenseMatrix S = GradientCheck.random(1, 1, 5);
    private static final CsrMatrix WORDS = sparse(7, 3, random(0.6, 6));
    private static final int[] LABELS = {2, 0, 1, 2};

    /** Not symmetric, and banded, so that the first rows reach only some columns. */
    private static final Banded P =
            new Banded(sparse(7, 7, (i, j) -> Math.abs(i - j) <= 1 ? 0.2 * i - 0.3 * j + 1 : 0));

    private record Banded(CsrMatrix entries) implements SparseOperator {
        @Override
        public CsrMatrix matrix(long seed) {
            return entries;
        }

        @Override
        public CsrMatrix transposed(long seed) {
            return entries.transpose();
        }

        @Override
        public int reach(int rows) {
            return rows + 1;
        }

        @Override
        public boolean isRandom() {
            return false;
        }
    }

    private record Inputs(Tensor x, Tensor y, Tensor w, Tensor row, Tensor s, Tensor words) {
        static Inputs on(Tape t) {
            return new Inputs(
                    t.variable(X), t.variable(Y), t.variable(W), t.variable(ROW), t.variable(S), t.constant(WORDS));
        }
    }

    private interface Expression extends Function<Inputs, Tensor> {}

    private record Case(String name, Expression expression, Matrices.Entries value) {}

    private static Stream<Case> operations() {
        return Stream.of(
                new Case("product", v -> v.x.times(v.w), (i, j) -> sum(3, k -> X.get(i, k) * W.get(k, j))),
                new Case(
                        "sparse product",
                        v -> v.words.times(v.w),
                        (i, j) -> sum(3, k -> WORDS.get(i, k) * W.get(k, j))),
                new Case("propagate", v -> v.x.propagate(P), (i, j) -> sum(7, k -> P.entries.get(i, k) * X.get(k, j))),
                new Case(
                        "convolve",
                        v -> v.x.convolve(P, v.w),
                        (i, j) ->
                                Math.max(0, sum(7, k -> P.entries.get(i, k) * sum(3, m -> X.get(k, m) * W.get(m, j))))),
                new Case("scale", v -> v.x.times(-2.5), (i, j) -> -2.5 * X.get(i, j)),
                new Case("plus", v -> v.x.plus(v.y), (i, j) -> X.get(i, j) + Y.get(i, j)),
                new Case("plus a row", v -> v.x.plus(v.row), (i, j) -> X.get(i, j) + ROW.get(0, j)),
                new Case("plus sparse", v -> v.x.plus(v.words), (i, j) -> X.get(i, j) + WORDS.get(i, j)),
                new Case("minus", v -> v.x.minus(v.y), (i, j) -> X.get(i, j) - Y.get(i, j)),
                new Case("minus a row", v -> v.x.minus(v.row), (i, j) -> X.get(i, j) - ROW.get(0, j)),
                new Case(
                        "plusScaled", v -> v.x.plusScaled(v.s, v.y), (i, j) -> X.get(i, j) + S.get(0, 0) * Y.get(i, j)),
                new Case("hadamard", v -> v.x.hadamard(v.y), (i, j) -> X.get(i, j) * Y.get(i, j)),
                new Case("hadamard with a row", v -> v.x.hadamard(v.row), (i, j) -> X.get(i, j) * ROW.get(0, j)),
                new Case("relu", v -> v.x.relu(), (i, j) -> Math.max(X.get(i, j), 0)),
                new Case("dropout", v -> v.x.dropout(0.4), X::get),
                new Case("reluDropout", v -> v.x.reluDropout(0.4), (i, j) -> Math.max(X.get(i, j), 0)),
                new Case("map", v -> v.x.map(Math::cos, a -> -Math.sin(a)), (i, j) -> Math.cos(X.get(i, j))),
                new Case("firstRows", v -> v.x.firstRows(4), X::get),
                new Case("columnSums", v -> v.x.columnSums(), (i, j) -> sum(7, k -> X.get(k, j))),
                new Case("sum", v -> v.x.sum(), (i, j) -> sum(21, k -> X.get(k / 3, k % 3))),
                new Case("mean", v -> v.x.mean(), (i, j) -> sum(21, k -> X.get(k / 3, k % 3)) / 21),
                new Case("plus a number", v -> v.x.plus(1.5), (i, j) -> X.get(i, j) + 1.5),
                new Case("square", v -> v.x.square(), (i, j) -> Math.pow(X.get(i, j), 2)),
                new Case("pow", v -> v.x.plus(2).pow(-0.5), (i, j) -> Math.pow(X.get(i, j) + 2, -0.5)),
                new Case("maskRows", v -> v.x.maskRows(0.4), X::get),
                new Case("diagonal", v -> v.x.firstRows(3).diagonal(), (i, j) -> X.get(j, j)),
                new Case("covariance", v -> v.x.covariance(), OperationsTest::covariance),
                new Case(
                        "congruence",
                        v -> v.x.covariance().congruence(v.w),
                        (i, j) -> sum(3, k -> sum(3, l -> W.get(k, i) * covariance(k, l) * W.get(l, j)))),
                new Case("softmax", v -> v.x.softmax(), OperationsTest::softmax),
                new Case(
                        "crossEntropy",
                        v -> v.x.crossEntropy(LABELS),
                        (i, j) -> sum(4, k -> -Math.log(softmax(k, LABELS[k]))) / 4));
    }

    @TestFactory
    Stream<DynamicTest> values() {
        return operations()
                .map(each -> dynamicTest(each.name, () -> {
                    Tape tape = Tape.forInference(Workers.serial(), dirtyPool());
                    Tensor output = each.expression.apply(Inputs.on(tape));
                    tape.forward(0, output);
                    assertClose(each.value, output.value(), 2e-6);
                }));
    }

    @TestFactory
    Stream<DynamicTest> gradients() {
        return operations().map(each -> dynamicTest(each.name, () -> verify(each.expression)));
    }

    @TestFactory
    Stream<DynamicTest> gradientsOfSharedAndSparseInputs() {
        return Stream.<Map.Entry<String, Expression>>of(
                        entry("x + x", v -> v.x.plus(v.x)),
                        entry("x ⊙ x", v -> v.x.hadamard(v.x)),
                        entry("x + s·x", v -> v.x.plusScaled(v.s, v.x)),
                        entry("s + s·s", v -> v.s.plusScaled(v.s, v.s)),
                        entry("top of x · x", v -> v.x.times(v.x.firstRows(3))),
                        entry("centred", v -> v.x.minus(v.x.columnSums().times(1.0 / 7))),
                        entry(
                                "sparse dropout, product",
                                v -> v.words.dropout(0.4).times(v.w)),
                        entry(
                                "sparse dropout twice",
                                v -> v.words.dropout(0.2).dropout(0.2).times(v.w)),
                        entry(
                                "sparse dropout, written out",
                                v -> v.words.dropout(0.4).hadamard(v.x)))
                .map(each -> dynamicTest(each.getKey(), () -> verify(each.getValue())));
    }

    static Stream<Integer> seeds() {
        return Stream.iterate(0, seed -> seed + 1).limit(40);
    }

    /** Steps are read by several others, for different numbers of rows: the cases in which a buffer is reused too soon. */
    @ParameterizedTest
    @MethodSource("seeds")
    void gradientsOfRandomPrograms(int seed) {
        verify(v -> {
            SplittableRandom random = new SplittableRandom(seed);
            Tensor[] live = {v.x, v.y, v.words.dropout(0.3).times(v.x.firstRows(3))};
            for (int step = 0; step < 10; step++) {
                Tensor a = live[random.nextInt(3)], b = live[random.nextInt(3)];
                live[random.nextInt(3)] = switch (random.nextInt(9)) {
                    case 0 -> a.plus(b);
                    case 1 -> a.minus(v.row);
                    case 2 -> a.hadamard(b.softmax());
                    case 3 -> a.plusScaled(v.s, b);
                    case 4 -> a.propagate(P).times(0.5);
                    case 5 -> a.times(b.firstRows(3)).times(0.5);
                    case 6 -> a.dropout(0.2);
                    case 7 -> a.softmax().reluDropout(0.2);
                    default -> a.plus(b.columnSums().times(0.2));
                };
            }
            return live[0].plus(live[1]).plus(live[2]);
        });
    }

    @Test
    void largeLogitsStillGiveProbabilitiesAndAFiniteLoss() {
        Tape tape = Tape.forInference(Workers.serial());
        Tensor logits = tape.constant(dense(2, 3, (i, j) -> j == 2 ? -1e6 : i == 0 ? 1e4 : 1e8));
        Tensor probabilities = logits.softmax(), loss = logits.crossEntropy(new int[] {0, 1});
        tape.forward(0, probabilities, loss);
        assertClose((i, j) -> j == 2 ? 0 : 0.5, probabilities.value(), 1e-6);
        assertClose((i, j) -> Math.log(2), loss.value(), 1e-6);
    }

    /** Checks the whole output, and again where only its first rows are computed. */
    private static void verify(Expression expression) {
        GradientCheck.verify(tape -> expression.apply(Inputs.on(tape)));
        GradientCheck.verify(tape -> {
            Tensor output = expression.apply(Inputs.on(tape));
            return output.firstRows(Math.min(2, output.rows()));
        });
    }

    private static double softmax(int row, int column) {
        return Math.exp(X.get(row, column)) / sum(3, k -> Math.exp(X.get(row, k)));
    }

    private static double covariance(int a, int b) {
        return (sum(7, k -> X.get(k, a) * X.get(k, b)) - sum(7, k -> X.get(k, a)) * sum(7, k -> X.get(k, b)) / 7) / 6;
    }

    private static MatrixPool dirtyPool() {
        MatrixPool pool = new MatrixPool();
        for (int i = 0; i < 28; i++) {
            pool.give(garbage(1 + i % 7, 5));
        }
        return pool;
    }
}
