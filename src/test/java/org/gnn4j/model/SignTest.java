package org.gnn4j.model;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.sum;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Matrices.Entries;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.network.GraphContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignTest {
    private static final int NODES = 300;
    private static final int FEATURES = 60;
    private static final Architecture SIGN = Sign.defaults().with(Map.of("steps", 3, "epochs", 3, "scaling", "none"));

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theScalesGiveEachBlockAboutTheSpreadOfTheFeatures(boolean sparse) {
        Graph graph = Communities.of(NODES, 1500, FEATURES, sparse);
        Classifier classifier = Trainer.of(SIGN)
                .threads(1)
                .fit(graph, Split.stratified(graph, 0.4, 0.2, 1))
                .classifier();
        Matrix block = graph.features();
        double wanted = spread(block);
        for (int k = 1; k <= 3; k++) {
            block = mean(graph, block);
            assertTrue(spread(block) < wanted / 2, "without its scale");
            assertEquals(1, classifier.weight("s" + k).get(0, 0) * spread(block) / wanted, 0.3, "block " + k);
        }
    }

    /** Dense features are propagated once, before the weights. Sparse ones meet the weights first. */
    @Test
    void sparseAndDenseFeaturesGiveTheSameScalesOutputsAndGradients() {
        List<DenseMatrix> sparse = results(true), dense = results(false);
        for (int i = 0; i < sparse.size(); i++) {
            assertClose(sparse.get(i), dense.get(i), 1e-3);
        }
    }

    private static List<DenseMatrix> results(boolean sparse) {
        Graph graph = Communities.of(NODES, 1500, FEATURES, true);
        Neighbourhood around = Neighbourhood.around(graph, Matrices.range(0, 30), SIGN.hops());
        int[] nodes = around.nodes();
        Entries x = (row, column) -> graph.features().get(nodes[row], column);
        Matrix features = sparse ? Matrices.sparse(nodes.length, FEATURES, x) : dense(nodes.length, FEATURES, x);
        Function<Tape, GraphContext> on =
                tape -> new GraphContext(around, tape.constant(features, nodes), 3, parameter -> parameter.start(1));

        Tape tape = Tape.forTraining(Workers.serial());
        GraphContext context = on.apply(tape);
        Tensor output = SIGN.forward(context).firstRows(30),
                loss = output.crossEntropy(Arrays.copyOf(graph.labels(), 30));
        tape.forward(0, output, loss);
        List<DenseMatrix> results = new ArrayList<>(List.of(output.value().copy()));
        tape.backward(loss);
        context.learned().forEach(each -> results.add(each.variable().gradient()));
        SIGN.startingScales(on.apply(Tape.forInference(Workers.serial())))
                .values()
                .forEach(scale -> results.add(scale.compute().copy()));
        return results;
    }

    private static Matrix mean(Graph graph, Matrix x) {
        Entries a = dense(NODES, NODES, graph.adjacency()::get)::get;
        double[] degrees = IntStream.range(0, NODES)
                .mapToDouble(i -> sum(NODES, j -> a.at(i, j)))
                .toArray();
        return dense(
                NODES,
                FEATURES,
                (i, c) -> degrees[i] == 0 ? 0 : sum(NODES, j -> a.at(i, j) * x.get(j, c)) / degrees[i]);
    }

    /** The root of the columns' summed variances. */
    private static double spread(Matrix x) {
        return Math.sqrt(sum(
                FEATURES,
                c -> sum(NODES, i -> Math.pow(x.get(i, c), 2)) / NODES
                        - Math.pow(sum(NODES, i -> x.get(i, c)) / NODES, 2)));
    }
}
