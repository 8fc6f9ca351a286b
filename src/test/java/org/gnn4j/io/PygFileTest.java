package org.gnn4j.io;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.MatrixPool;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Context;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Predictions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files come from testdata/generate_pyg.py. */
class PygFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "gcn-1,",
        "gcn-2,",
        "gcn-3,",
        "gcn-no-bias,",
        "sage-1,",
        "sage-2, aggr=mean normalize=False",
        "sage-3,",
        "sage-elu, act=elu",
        "sage-no-root,",
        "gat-1,",
        "gat-2,",
        "gat-3,",
        "gat-one-head,",
        "gat-elu, act=ELU negative_slope=0.05"
    })
    void givesTheLogitsOfPyg(String name, String arguments) throws IOException {
        Classifier imported = PygFile.read(file(name), List.of(), parse(arguments));
        Map<String, Safetensors.Tensor> expected = tensors("expected");
        assertClose(expected.get(name).toMatrix(), logits(imported, graph(expected, null)), 1e-4);

        DenseMatrix logits = expected.get(name + " weighted").toMatrix();
        Graph weighted = graph(expected, expected.get("weights").values());
        ModelFile.save(imported, folder.resolve("model"));
        Predictions predictions =
                ModelFile.loadClassifier(folder.resolve("model")).predict(weighted);
        assertClose(
                (i, j) -> 1 / sum(logits.columns(), k -> Math.exp(logits.get(i, k) - logits.get(i, j))),
                dense(logits.rows(), logits.columns(), (i, j) -> predictions.probabilities(weighted.id(i))[j]),
                1e-5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            refused-norm          |                       | comes from a normalisation layer (norm)
            refused-batch-norm    |                       | comes from a normalisation layer (norm)
            refused-jk            |                       | comes from jumping knowledge
            refused-prelu         |                       | 'act.weight' comes from an activation with weights
            refused-one-logit     |                       | has 1 output; expected a logit for each class
            refused-project       |                       | (project=True)
            refused-v2            |                       | comes from GATv2
            refused-residual      |                       | (residual=True)
            refused-edge-features |                       | (edge_dim)
            refused-no-concat     |                       | concat=True
            expected              |                       | is not one of PyG's GCN, GraphSAGE or GAT
            sage-2                | aggr=max              | GraphSAGE with aggr=max cannot be imported; expected mean
            sage-2                | normalize=True        | normalize=True cannot be imported
            gcn-2                 | act=elu               | GCN with act=elu cannot be imported; expected relu
            gcn-2                 | directed=true         | no directed propagation
            gat-2                 | flow=target_to_source | no directed propagation
            gat-2                 | negative_slope=steep  | 'steep'; expected a number
            gat-2                 | activation=elu        | takes no argument 'activation'
            """)
    void refusesWhatItCannotComputeByName(String name, String arguments, String reason) {
        assertRefused(InputException.class, reason, () -> PygFile.read(file(name), List.of(), parse(arguments)));
    }

    @Test
    void refusesAnIncompleteOrDivergedModel() throws IOException {
        assertRefusedAfter("'convs.1.bias' is missing", state -> state.remove("convs.1.bias"));
        assertRefusedAfter("'convs.0.lin.weight' is missing", Map::clear);
        assertRefusedAfter("holds NaN", state -> state.get("convs.2.bias").values()[1] = Float.NaN);
        assertRefusedAfter(
                "'convs.1.lin.bias' is not", state -> state.put("convs.1.lin.bias", state.get("convs.1.bias")));
    }

    @Test
    void namesEachLogit() throws IOException {
        assertEquals(List.of("0", "1", "2"), PygFile.read(file("gcn-2")).classNames());
        List<String> names = List.of("c", "a", "b");
        assertEquals(names, PygFile.read(file("gcn-2"), names, Map.of()).classNames());
        assertRefused(InputException.class, "has 6 logits", () -> PygFile.read(file("gcn-3"), names, Map.of()));
    }

    private void assertRefusedAfter(String reason, Consumer<Map<String, Safetensors.Tensor>> change)
            throws IOException {
        Map<String, Safetensors.Tensor> state = tensors("gcn-3");
        change.accept(state);
        Path changed = Files.write(folder.resolve("changed"), Safetensors.toBytes(Map.of(), state));
        assertRefused(InputException.class, reason, () -> PygFile.read(changed));
    }

    private static DenseMatrix logits(Classifier model, Graph graph) {
        Tape tape = Tape.forInference(Workers.serial(), new MatrixPool());
        Neighbourhood all = Neighbourhood.whole(graph, range(0, graph.nodeCount()));
        int classes = model.classNames().size();
        Context context = new Context(tape, all, graph.features(), classes, weight -> model.weight(weight.name()));
        Tensor logits = model.architecture().forward(context);
        tape.forward(0, logits);
        return logits.value();
    }

    private static Graph graph(Map<String, Safetensors.Tensor> expected, float[] weights) {
        DenseMatrix x = expected.get("x").toMatrix(),
                edges = expected.get("edges").toMatrix();
        int[] sources = new int[edges.rows()], targets = new int[edges.rows()];
        for (int edge = 0; edge < edges.rows(); edge++) {
            sources[edge] = (int) edges.get(edge, 0);
            targets[edge] = (int) edges.get(edge, 1);
        }
        var builder = Graph.builder(x.rows()).features(x);
        return (weights == null ? builder.edges(sources, targets) : builder.edges(sources, targets, weights)).build();
    }

    private static Map<String, String> parse(String arguments) {
        Map<String, String> values = new HashMap<>();
        for (String word : arguments == null ? new String[0] : arguments.split(" ", -1)) {
            values.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
        }
        return values;
    }

    private static Map<String, Safetensors.Tensor> tensors(String name) throws IOException {
        try (InputStream in = Files.newInputStream(file(name))) {
            return Safetensors.open(in).readTensors();
        }
    }

    private static Path file(String name) {
        return Path.of("testdata/fixtures/pyg", name + ".safetensors");
    }
}
