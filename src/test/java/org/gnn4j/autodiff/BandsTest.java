package org.gnn4j.autodiff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.gnn4j.graph.Graph;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BandsTest {
    private static final Graph GRAPH = Communities.of(1000, 4000, 20, false);

    private static Tensor record(Tape tape, Neighbourhood around) {
        Tensor x = tape.constant(GRAPH.features(), GRAPH.nodes()),
                h = x.times(tape.variable(GradientCheck.random(20, 32, 1))).relu();
        return h.propagate(around.normalised(2))
                .plus(h)
                .layerNorm()
                .times(tape.variable(GradientCheck.random(32, 32, 2)))
                .plus(1)
                .softmax();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 77, 5000})
    void giveWhatOnePassGives(int height) {
        DenseMatrix
                whole =
                        record(Tape.forInference(Workers.serial()), Neighbourhood.whole(GRAPH, new int[0]))
                                .compute(),
                joined = DenseMatrix.zeros(1000, 32);
        Tape tape = Tape.forInference(Workers.serial()).once();
        tape.forwardInBands(
                record(tape, Neighbourhood.inPlace(GRAPH)),
                height,
                (band, first) -> Elementwise.copy(Workers.serial(), band, joined.rowRange(first, first + band.rows())));
        Matrices.assertClose(whole, joined, 1e-5);
    }

    @Test
    void holdOnlyWhatTheLastPropagationReads() {
        MatrixPool pool = new MatrixPool();
        Tape tape = Tape.forInference(Workers.serial(), pool).once();
        tape.forwardInBands(
                tape.constant(GRAPH.features())
                        .propagate(Neighbourhood.inPlace(GRAPH).mean(true))
                        .times(tape.variable(GradientCheck.random(20, 32, 1)))
                        .softmax(),
                50,
                (band, first) -> assertEquals(50, band.rows()));
        assertTrue(pool.bytes() < 3 * 50 * 32 * Float.BYTES, pool.bytes() + " bytes");
    }

    @Test
    void operatorsInPlaceHaveTheirGradients() {
        Neighbourhood around =
                Neighbourhood.inPlace(Communities.of(9, 20, 1, false).inWeightUnit(3));
        DenseMatrix x = GradientCheck.random(9, 2, 1);
        GradientCheck.verify(tape -> tape.variable(x)
                .propagate(around.normalised(1))
                .propagate(around.mean(true))
                .propagate(around.mean(false))
                .firstRows(4));
    }
}
