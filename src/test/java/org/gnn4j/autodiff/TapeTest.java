package org.gnn4j.autodiff;

import static org.gnn4j.autodiff.GradientCheck.random;
import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicInteger;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.junit.jupiter.api.Test;

class TapeTest {
    private final MatrixPool pool = new MatrixPool();
    private final Tape tape = Tape.forTraining(Workers.serial(), pool);
    private final Tensor x = tape.variable(random(6, 3, 1));
    private final AtomicInteger calls = new AtomicInteger();

    @Test
    void laterPassesTakeNoNewBuffersAndASeedRepeatsItsBits() {
        Tensor w = tape.variable(random(16, 16, 2)), loss = stack(w, 4).mean();
        DenseMatrix first = gradient(1, loss, w), second = gradient(2, loss, w);
        long bytes = pool.bytes();
        for (int pass = 0; pass < 10; pass++) {
            assertSameBits(first, gradient(1, loss, w));
        }
        assertEquals(bytes, pool.bytes());
        assertThrows(AssertionError.class, () -> assertSameBits(first, second));
    }

    @Test
    void memoryGrowsWithDepthInTrainingButNotInInference() {
        assertEquals(bytesAtDepth(false, 3), bytesAtDepth(false, 30));
        assertTrue(bytesAtDepth(true, 30) > 5 * bytesAtDepth(true, 3));
    }

    @Test
    void constantsAreComputedOnceAndNeverOverwritten() {
        DenseMatrix c = random(6, 3, 2);
        Tensor output = counted(tape.constant(c)).times(2).plus(x);
        for (int pass = 0; pass < 3; pass++) {
            x.value().set(0, 0, (float) pass);
            tape.forward(pass, output);
            assertClose((i, j) -> 2 * c.get(i, j) + x.value().get(i, j), output.value(), 1e-6);
            tape.backward(output, c);
        }
        assertEquals(18, calls.get());
    }

    @Test
    void onlyWhatTheOutputsDependOnIsComputed() {
        Tensor all = counted(x), top = all.relu().firstRows(2);
        tape.forward(0, x.relu());
        assertEquals(0, calls.get());
        tape.forward(0, top);
        assertEquals(6, calls.get());
        tape.forward(0, top, all);
        assertEquals(6 + 18, calls.get());
        assertSameBits(x.value(), all.value());
    }

    @Test
    void anUnusedVariableHasAZeroGradient() {
        assertClose((i, j) -> 0, gradient(0, x.sum(), tape.variable(random(2, 2, 1))), 0);
    }

    @Test
    void reluDropoutIsReluThenDropout() {
        Tape other = Tape.forTraining(Workers.serial(), pool);
        Tensor y = other.variable(x.value()),
                fused = x.reluDropout(0.5),
                literal = y.relu().dropout(0.5);
        assertClose(
                gradient(3, literal.hadamard(y).sum(), y),
                gradient(3, fused.hadamard(x).sum(), x),
                0);
    }

    @Test
    void wrongShapesAndRatesAreRefusedWhenRecorded() {
        Tensor w = tape.variable(random(2, 3, 1));
        assertRefused("cannot multiply tensors of 6 × 3 and 2 × 3", () -> x.times(w));
        assertRefused("cannot add", () -> x.plus(w));
        assertRefused("cannot scale", () -> x.plusScaled(w, x));
        assertRefused("cannot take 7 rows", () -> x.firstRows(7));
        assertRefused("found 7 labels", () -> x.crossEntropy(new int[7]));
        assertRefused("the rate is 1.0", () -> x.dropout(1));
        assertRefused("the rate is NaN", () -> x.reluDropout(Double.NaN));
        assertRefused(
                "another tape",
                () -> x.plus(Tape.forTraining(Workers.serial(), pool).constant(x.value())));
    }

    @Test
    void callsOutOfOrderAreRefused() {
        Tensor hidden = x.relu(), loss = hidden.sum();
        assertRefused(IllegalStateException.class, "a forward pass just before", () -> tape.backward(loss));
        tape.forward(0, loss);
        assertRefused(IllegalStateException.class, "has no value", hidden::value);
        assertRefused("its gradient is dense 6 × 3", () -> tape.backward(loss, x.value()));
        tape.backward(loss);
        assertRefused(IllegalStateException.class, "only a variable", hidden::gradient);
        assertRefused(IllegalStateException.class, "a forward pass just before", () -> tape.backward(loss));
    }

    private Tensor counted(Tensor input) {
        return input.map(
                value -> {
                    calls.incrementAndGet();
                    return value;
                },
                value -> 1);
    }

    private static DenseMatrix gradient(long seed, Tensor loss, Tensor variable) {
        loss.tape().forward(seed, loss);
        loss.tape().backward(loss);
        return variable.gradient().copy();
    }

    private static Tensor stack(Tensor w, int depth) {
        Tensor h = w.tape().constant(random(20, 16, 1));
        for (int layer = 0; layer < depth; layer++) {
            h = h.times(w).reluDropout(0.5).plus(h).times(0.3);
        }
        return h;
    }

    private static long bytesAtDepth(boolean training, int depth) {
        MatrixPool own = new MatrixPool();
        Tape deep = training ? Tape.forTraining(Workers.serial(), own) : Tape.forInference(Workers.serial(), own);
        deep.forward(0, stack(deep.variable(random(16, 16, 2)), depth));
        return own.bytes();
    }
}
