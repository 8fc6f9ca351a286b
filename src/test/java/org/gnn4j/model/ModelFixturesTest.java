package org.gnn4j.model;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sparse;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Matrices;
import org.gnn4j.train.network.GraphContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The models against what {@code testdata/generate_fixtures.py} computed in PyTorch. */
@ParameterizedClass(name = "{0}, sparse features: {1}")
@MethodSource("fixtures")
class ModelFixturesTest {
    private static final Path FOLDER = Path.of("testdata/fixtures");
    private static final double TOLERANCE = 5e-6;

    private final Map<String, DenseMatrix> matrices = new HashMap<>();
    private final boolean sparseFeatures;
    private final boolean typed;
    private Architecture model;

    static List<Arguments> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve("models"))) {
            return files.map(file -> file.getFileName().toString().replace(".txt", ""))
                    .sorted()
                    .flatMap(name -> Stream.of(Arguments.of(name, false), Arguments.of(name, true)))
                    .toList();
        }
    }

    ModelFixturesTest(String name, boolean sparseFeatures) throws IOException {
        this.sparseFeatures = sparseFeatures;
        this.model = Architectures.of(name.replaceFirst("[.].*", ""), Preset.PAPER);
        this.typed = name.endsWith(".typed");
        read(FOLDER.resolve("graph.txt"));
        read(FOLDER.resolve("types.txt"));
        read(FOLDER.resolve("models/" + name + ".txt"));
    }

    @Test
    void outputOnTheWholeGraph() {
        Tape tape = Tape.forInference(Workers.serial());
        Tensor output = model.forward(context(tape, allNodes()));
        tape.forward(0, output);
        assertMatches("output", output.value());
    }

    @Test
    void lossesAndGradientsInTraining() {
        Tape tape = Tape.forTraining(Workers.serial());
        GraphContext context = context(tape, model instanceof SelfSupervised ? allNodes() : integers("training"));
        Loss loss = model instanceof SelfSupervised encoder
                ? encoder.loss(context)
                : new Loss(model.forward(context).crossEntropy(integers("labels")), Map.of());
        // The script repeats the draws of this seed.
        tape.forward(0, loss.tensors());
        loss.terms().forEach((name, term) -> assertMatches(name, term.value()));
        assertMatches("loss", loss.total().value());
        tape.backward(loss.total());
        assertEquals(
                matrices.keySet().stream()
                        .filter(name -> name.startsWith("gradient "))
                        .count(),
                context.learned().size());
        for (GraphContext.Learned each : context.learned()) {
            assertMatches("gradient " + each.parameter().name(), each.variable().gradient());
        }
    }

    /** The tolerance is a share of the largest entry, where that is above 1. */
    private void assertMatches(String name, DenseMatrix actual) {
        DenseMatrix expected = matrices.get(name);
        double largest = 1;
        for (float entry : expected.values()) {
            largest = Math.max(largest, Math.abs(entry));
        }
        assertClose(expected, actual, TOLERANCE * largest);
    }

    private int[] allNodes() {
        return range(0, matrices.get("features").rows());
    }

    private GraphContext context(Tape tape, int[] targets) {
        DenseMatrix edges = matrices.get("edges"), features = matrices.get("features");
        int[] sources = new int[edges.rows()], ends = new int[edges.rows()];
        float[] weights = new float[edges.rows()];
        for (int edge = 0; edge < edges.rows(); edge++) {
            sources[edge] = (int) edges.get(edge, 0);
            ends[edge] = (int) edges.get(edge, 1);
            weights[edge] = edges.get(edge, 2);
        }
        IndexedGraphBuilder builder = Graph.builder(features.rows()).edges(sources, ends, weights);
        if (typed) {
            builder.nodeTypes(integers("node types"), List.of("n0", "n1"))
                    .edgeTypes(integers("edge types"), List.of("e0", "e1"))
                    .countDirections(true);
        }
        Graph graph = builder.build();
        Neighbourhood around = Neighbourhood.around(graph, targets, model.hops());
        int[] nodes = around.nodes();
        Matrices.Entries x = (row, column) -> features.get(nodes[row], column);
        return new GraphContext(
                around,
                tape.constant(
                        sparseFeatures
                                ? sparse(nodes.length, features.columns(), x)
                                : dense(nodes.length, features.columns(), x),
                        nodes),
                matrices.get("output").columns(),
                KnownRelations.fit(graph),
                parameter -> matrices.get("weight " + parameter.name()));
    }

    private int[] integers(String name) {
        float[] row = matrices.get(name).row(0);
        return IntStream.range(0, row.length).map(i -> (int) row[i]).toArray();
    }

    /** Blocks between blank lines: a comment with settings under it, then matrices under their names. */
    private void read(Path file) throws IOException {
        for (String block : Files.readString(file).strip().split("\n\r?\n", -1)) {
            List<String> lines = block.lines().toList();
            List<String[]> rows =
                    lines.stream().skip(1).map(line -> line.split("[ =]", -1)).toList();
            if (block.startsWith("#")) {
                rows.forEach(setting -> model = model.with(setting[0], setting[1]));
            } else {
                matrices.put(
                        lines.get(0),
                        dense(rows.size(), rows.get(0).length, (i, j) -> Double.parseDouble(rows.get(i)[j])));
            }
        }
    }
}
