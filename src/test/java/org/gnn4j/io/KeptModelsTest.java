package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.testing.Epochs;
import org.gnn4j.train.TrainedModel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that every release must open, and get the same predictions from. Add to them, but never replace one. */
class KeptModelsTest {
    private static final Path FOLDER = Path.of("testdata/models");
    private static final int ROWS = 12;

    /** Each model, and variants for the parts of the format that the plain sample does not use. */
    static List<String> names() {
        List<String> names = new ArrayList<>(Architectures.names());
        names.addAll(List.of("gcn.neighbours", "gcn.balanced-weighted-text", "gcn.matrix"));
        return names;
    }

    private static Graph graph(String name) throws IOException {
        Tables tables = Tables.at(Path.of("testdata/sample"));
        return switch (name) {
            case "gcn.neighbours" ->
                tables.ignore("price", "brand", "in_stock", "listed", "tags")
                        .read()
                        .graph();
            case "gcn.balanced-weighted-text" ->
                tables.weight("orders").type("tags", Column.Kind.TEXT).read().graph();
            case "gcn.matrix" -> GraphFiles.read(Path.of("testdata/npz/products.npz"));
            default -> tables.read().graph();
        };
    }

    private static Architecture architecture(String name) {
        Architecture model =
                Epochs.limited(Models.small(Architectures.of(name.split("\\.", 2)[0], Preset.DEFAULT)), 60);
        return name.contains("balanced") ? model.with("balance", "on") : model;
    }

    @ParameterizedTest
    @MethodSource("names")
    void aKeptFileGivesItsPredictions(String name) throws IOException {
        TrainedModel model = Models.load(FOLDER.resolve(name + ".safetensors"), architecture(name));
        List<Models.Output> outputs = Models.outputs(model, graph(name));
        List<String> expected = Files.readAllLines(FOLDER.resolve(name + ".csv"));
        for (int row = 0; row < ROWS; row++) {
            List<String> cells = List.of(expected.get(row).split(",", -1));
            Models.Output output = outputs.get(row);
            assertEquals(cells.subList(0, 2), List.of(output.id(), output.label()));
            assertEquals(cells.size() - 2, output.numbers().size());
            for (int i = 2; i < cells.size(); i++) {
                assertEquals(Float.parseFloat(cells.get(i)), output.numbers().get(i - 2), 1e-5f, output.id());
            }
        }
    }

    /** Writes the files that are missing, as for a new model. */
    public static void main(String[] none) throws IOException {
        for (String name : names()) {
            Path file = FOLDER.resolve(name + ".safetensors");
            if (!Files.exists(file)) {
                Graph graph = graph(name);
                TrainedModel model = Models.train(architecture(name), graph);
                ModelFile.save(model, file);
                Files.write(
                        FOLDER.resolve(name + ".csv"),
                        Models.outputs(model, graph).stream()
                                .limit(ROWS)
                                .map(KeptModelsTest::line)
                                .toList());
            }
        }
    }

    private static String line(Models.Output output) {
        return output.numbers().stream()
                .map(String::valueOf)
                .collect(Collectors.joining(",", output.id() + "," + output.label() + ",", ""));
    }
}
