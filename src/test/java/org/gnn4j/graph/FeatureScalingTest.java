package org.gnn4j.graph;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.random;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sparse;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureScalingTest {
    private static final int NODES = 20;

    /** Node 0 has no features and column 0 never varies: neither may be divided by zero. */
    @ParameterizedTest
    @CsvSource({
        "NONE, 0.2, 40, NONE, true",
        "NONE, 1, 40, NONE, false",
        "ROW_SUM, 0.2, 40, ROW_SUM, true",
        "ROW_SUM, 1, 40, ROW_SUM, false",
        "ROW_LENGTH, 0.2, 40, ROW_LENGTH, true",
        "ROW_LENGTH, 1, 40, ROW_LENGTH, false",
        "STANDARDISE, 0.2, 40, STANDARDISE, false",
        "AUTO, 0.2, 40, ROW_LENGTH, true",
        "AUTO, 0.2, 5, STANDARDISE, false",
        "AUTO, 1, 40, STANDARDISE, false"
    })
    void followsItsFormulaHoweverTheFeaturesAreStored(
            FeatureScaling asked, double density, int width, FeatureScaling applied, boolean staysSparse) {
        Matrices.Entries draws = random(density, 1);
        DenseMatrix x = dense(NODES, width, (i, j) -> i == 0 || j == 0 ? 0 : draws.at(i, j));
        int[] nodes = {7, 0, 19, 3};
        for (Matrix stored : List.of(x, sparse(NODES, width, x::get))) {
            Matrix encoded = FeatureEncoding.fit(graphOf(stored), asked).encode(graphOf(stored), nodes);
            assertClose(dense(nodes.length, width, (i, j) -> scaled(applied, x, nodes[i], j)), encoded, 1e-5);
            assertEquals(staysSparse, encoded instanceof CsrMatrix);
        }
    }

    @Test
    void anotherGraphIsScaledAsTheFittedOneWas() {
        FeatureEncoding encoding =
                FeatureEncoding.fit(graphOf(dense(2, 1, (i, j) -> 4 * i)), FeatureScaling.STANDARDISE);
        assertClose((i, j) -> 4, encoding.encode(graphOf(dense(3, 1, (i, j) -> 10)), range(0, 3)), 0);
        assertRefused("has 2 features", () -> encoding.encode(graphOf(DenseMatrix.zeros(3, 2)), range(0, 3)));
    }

    private static double scaled(FeatureScaling scaling, DenseMatrix x, int row, int column) {
        double value = x.get(row, column), mean = sum(NODES, i -> x.get(i, column)) / NODES;
        double result = switch (scaling) {
            case ROW_SUM -> value / sum(x.columns(), j -> Math.abs(x.get(row, j)));
            case ROW_LENGTH -> value / Math.sqrt(sum(x.columns(), j -> Math.pow(x.get(row, j), 2)));
            case STANDARDISE ->
                (value - mean) / Math.sqrt(sum(NODES, i -> Math.pow(x.get(i, column) - mean, 2)) / NODES);
            default -> value;
        };
        return Double.isNaN(result) ? 0 : result;
    }

    private static Graph graphOf(Matrix features) {
        return Graph.builder(features.rows()).features(features).build();
    }
}
