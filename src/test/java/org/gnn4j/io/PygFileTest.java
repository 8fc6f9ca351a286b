package org.gnn4j.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.io.weights.Safetensors;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Context;
import org.gnn4j.model.Sage;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.network.GraphContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files come from testdata/generate_pyg.py. */
class PygFileTest {
    private static final Path CASES = Path.of("testdata/cases");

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

    @ParameterizedTest
    @CsvSource({
        "gcn-3,  conv1 conv2 conv3",
        "gcn-3,  gc9 gc10 gc11",
        "gcn-3,  module_0 module_2 module_4",
        "gcn-3,  module._orig_mod.convs.0 module._orig_mod.convs.1 module._orig_mod.convs.2",
        "sage-3, model.layers.0 model.layers.1 model.layers.2",
        "gat-3,  model.gat1 model.gat2 model.gat3",
        "sage-2, input_layer classifier",
        "gat-2,  conv_in conv_final",
        "gcn-1,  conv"
    })
    void layersMayHaveAnyNamesThatShowTheirOrder(String name, String layers) throws IOException {
        Classifier expected = PygFile.read(file(name)), renamed = PygFile.read(renamed(name, layers.split(" ", -1)));
        Graph graph = graph(tensors("expected"), null);
        assertClose(logits(expected, graph), logits(renamed, graph), 0);
    }

    @Test
    void anOrderThatNothingShowsIsRefused() throws IOException {
        Safetensors.Tensor square = new Safetensors.Tensor(List.of(2, 2), new float[] {1, 2, 3, 4});
        Path file = write(Map.of("inner.lin.weight", square, "front.lin.weight", square));
        assertRefused(InputException.class, "show no order", () -> PygFile.read(file));
    }

    @Test
    void aWrappedModelIsRefusedForTheSameCauses() throws IOException {
        Map<String, Safetensors.Tensor> state = new HashMap<>();
        tensors("gcn-2").forEach((key, tensor) -> state.put("module." + key, tensor));
        state.put("module.lin.weight", new Safetensors.Tensor(List.of(3, 3), new float[9]));
        Path file = write(state);
        assertRefused(InputException.class, "'module.lin.weight' comes from jumping", () -> PygFile.read(file));
    }

    @ParameterizedTest
    @CsvSource({"conv1-conv2, 16", "compile, 8", "dataparallel, 8", "bf16, 8"})
    void theUsualExportsAreImported(String name, int hidden) throws IOException {
        Classifier model = PygFile.read(CASES.resolve("pyg-names/" + name + ".safetensors"));
        assertEquals(hidden, model.weight("w0").columns());
        assertEquals(List.of("0", "1", "2"), model.classNames());
    }

    @ParameterizedTest
    @CsvSource({"F16, 003c00c1", "BF16, 803f20c0", "F64, 000000000000f03f00000000000004c0"})
    void otherFloatsAreImportedButAreNoModelFile(String type, String hex) throws IOException {
        byte[] data = HexFormat.of().parseHex(hex);
        byte[] header = ("{\"conv.lin.weight\":{\"dtype\":\"" + type + "\",\"shape\":[2,1],\"data_offsets\":[0,"
                        + data.length + "]}}")
                .getBytes(UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(8 + header.length + data.length).order(ByteOrder.LITTLE_ENDIAN);
        Path file = Files.write(
                folder.resolve("w"),
                bytes.putLong(header.length).put(header).put(data).array());
        assertClose(DenseMatrix.of(new float[] {1, -2.5f}), PygFile.read(file).weight("w0"), 0);
        assertRefused(
                IOException.class,
                "holds " + type,
                () -> Safetensors.open(new ByteArrayInputStream(bytes.array())).readTensors());
    }

    @Test
    void anImportedSageRefusesLoopsButOneOfOursDoesNot() throws IOException {
        Graph looped = GraphFiles.read(CASES.resolve("pyg-self-loops/g.npz"));
        ModelFile.save(PygFile.read(CASES.resolve("pyg-self-loops/w.safetensors")), folder.resolve("imported"));
        Classifier imported = ModelFile.loadClassifier(folder.resolve("imported"));
        assertRefused(IllegalArgumentException.class, "120 self-loops", () -> imported.predict(looped));
        assertRefused(IllegalArgumentException.class, "120 self-loops", () -> imported.predict(looped, "7"));
        assertRefused(IllegalArgumentException.class, "120 self-loops", () -> imported.explain(looped, "7"));
        GraphView overlay = Graph.builder()
                .edge("7", "7")
                .buildOver(Graph.builder(120).features(looped.features()).build());
        assertRefused(IllegalArgumentException.class, "1 self-loops", () -> imported.predict(overlay, "7"));

        Graph labelled =
                looped.withLabels(IntStream.range(0, 120).map(node -> node % 2).toArray(), List.of("a", "b"));
        Classifier ours = Trainer.of(Sage.defaults().with("epochs", 2))
                .fit(labelled, Split.stratified(labelled, 0.6, 0.2, 0))
                .classifier();
        ModelFile.save(ours, folder.resolve("ours"));
        assertArrayEquals(
                ours.predict(looped).probabilities("7"),
                ModelFile.loadClassifier(folder.resolve("ours")).predict(looped).probabilities("7"));
    }

    @Test
    void loopsAreRefusedOnlyWherePygReadsThem() throws IOException {
        DenseMatrix x = tensors("expected").get("x").toMatrix();
        int[] from = {0, 0}, to = {0, 1};
        Graph plain = Graph.builder(x.rows()).features(x).edges(from, to).build();
        Graph weighted = Graph.builder(x.rows())
                .features(x)
                .edges(from, to, new float[] {5, 2})
                .build();
        Classifier gcn = PygFile.read(file("gcn-2"));
        assertEquals(3, gcn.predict(plain).probabilities("0").length);
        assertEquals(3, PygFile.read(file("gat-2")).predict(weighted).probabilities("0").length);
        assertRefused(IllegalArgumentException.class, "self-loops", () -> gcn.predict(weighted));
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
        Path changed = write(state);
        assertRefused(InputException.class, reason, () -> PygFile.read(changed));
    }

    private Path renamed(String name, String[] layers) throws IOException {
        Map<String, Safetensors.Tensor> state = new HashMap<>();
        tensors(name).forEach((key, tensor) -> {
            String[] parts = key.split("\\.", 3);
            state.put(layers[Integer.parseInt(parts[1])] + "." + parts[2], tensor);
        });
        return write(state);
    }

    private Path write(Map<String, Safetensors.Tensor> state) throws IOException {
        return Files.write(folder.resolve("changed"), Safetensors.toBytes(Map.of(), state));
    }

    private static DenseMatrix logits(Classifier model, Graph graph) {
        Tape tape = Tape.forInference(Workers.serial());
        Neighbourhood all = Neighbourhood.whole(graph, range(0, graph.nodeCount()));
        int classes = model.classNames().size();
        Context context = new GraphContext(
                all, tape.constant(graph.features(), all.nodes()), classes, weight -> model.weight(weight.name()));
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

    @Test
    void edgesListedOneWayGetANote() throws IOException {
        DenseMatrix x = tensors("expected").get("x").toMatrix();
        Classifier gcn = PygFile.read(file("gcn-2"));
        IndexedGraphBuilder graph = Graph.builder(x.rows()).features(x);
        assertEquals(
                List.of(),
                gcn.notes(graph.edges(new int[] {0, 1}, new int[] {1, 0}).build()));
        String notes = gcn.notes(
                        graph.edges(new int[] {0, 1, 1}, new int[] {1, 0, 2}).build())
                .toString();
        assertTrue(notes.contains("listed one way only"), notes);
    }
}
