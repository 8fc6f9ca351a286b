package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbeddingsTest {
    private static Embeddings of(DenseMatrix vectors) {
        return new Embeddings(Graph.builder(vectors.rows()).build(), vectors, List.of());
    }

    private static List<String> nearestIds(Embeddings embeddings, String id, int count) {
        return embeddings.nearest(id, count).stream()
                .map(Embeddings.Neighbour::id)
                .toList();
    }

    @Test
    void nearestGoesByAngleAndThenByNodeOrder() {
        Embeddings embeddings = of(DenseMatrix.of(new float[][] {{-1, 0}, {1, 0}, {3, 4}, {0, 0}, {90, 0}, {0, 1}}));
        assertEquals(List.of("4", "2", "3", "5", "0"), nearestIds(embeddings, "1", Integer.MAX_VALUE));
        assertEquals(List.of("4", "2", "3"), nearestIds(embeddings, "1", 3));
        assertEquals(List.of(), nearestIds(embeddings, "1", 0));
        assertArrayEquals(
                new double[] {1, 0.6, 0, 0, -1},
                embeddings.nearest("1", 5).stream()
                        .mapToDouble(Embeddings.Neighbour::cosine)
                        .toArray(),
                1e-6);
        assertEquals(List.of(new Embeddings.Neighbour("0", 0)), embeddings.nearest("3", 1));
        assertThrows(IllegalArgumentException.class, () -> embeddings.nearest("6", 1));
        assertThrows(IllegalArgumentException.class, () -> embeddings.nearest("1", -1));
    }

    @Test
    void aFilterComesBeforeTheCount() {
        Embeddings embeddings = of(DenseMatrix.of(new float[][] {{1, 0}, {9, 1}, {1, 1}, {0, 1}, {-1, 0}}));
        assertEquals(
                List.of("2", "4"),
                embeddings.nearest("0", 2, node -> node % 2 == 0).stream()
                        .map(Embeddings.Neighbour::id)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"0.01, true", "0.5, false"})
    void vectorsCloseToOneDirectionAreCrowded(double noise, boolean crowded) {
        DenseMatrix draws = GradientCheck.random(200, 32, 1);
        assertEquals(
                crowded,
                of(Matrices.dense(200, 32, (i, j) -> 1 + noise * draws.get(i, j)))
                        .isCrowded());
    }

    @Test
    void nearestIsTheHeadOfAFullSort() {
        DenseMatrix vectors = GradientCheck.random(200, 19, 3);
        List<String> sorted = IntStream.range(1, 200)
                .boxed()
                .sorted(Comparator.comparingDouble(node ->
                        -dot(vectors.row(0), vectors.row(node)) / Math.sqrt(dot(vectors.row(node), vectors.row(node)))))
                .map(String::valueOf)
                .toList();
        assertEquals(sorted.subList(0, 15), nearestIds(of(vectors), "0", 15));
    }

    private static double dot(float[] a, float[] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(i -> (double) a[i] * b[i])
                .sum();
    }

    /** The vectors are {@code offset + along·t·direction + across·noise}, with a random {@code t} for each node. */
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, true",
        "5, 0, 0, true",
        "5, 0, 1e-6, true",
        "5, 1, 0, true",
        "0, 1, 0.01, true",
        "0, 1, 0.3, false",
        "5, 0, 0.01, false",
        "0, 0, 1e-12, false",
        "0, 0, 1e12, false"
    })
    void aPointOrALineIsCollapsedAtAnyScale(float offset, float along, float across, boolean collapsed) {
        DenseMatrix vectors = GradientCheck.random(1500, 8, 1);
        DenseMatrix t = GradientCheck.random(1500, 1, 2), direction = GradientCheck.random(1, 8, 3);
        for (int row = 0; row < vectors.rows(); row++) {
            for (int column = 0; column < vectors.columns(); column++) {
                float onLine = along * t.get(row, 0) * direction.get(0, column);
                vectors.set(row, column, offset + onLine + across * vectors.get(row, column));
            }
        }
        assertEquals(collapsed, of(vectors).isCollapsed());
    }

    @Test
    void oneDimensionIsNotACollapse() {
        assertFalse(of(GradientCheck.random(20, 1, 1)).isCollapsed());
    }
}
