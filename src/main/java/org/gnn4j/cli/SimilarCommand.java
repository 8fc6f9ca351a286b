package org.gnn4j.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.Embeddings;

/** {@code similar DATA NODE}. */
final class SimilarCommand implements Command {
    private static final String NODE = "NODE";
    private static final int DEFAULT_COUNT = 10;
    private static final Option COUNT =
            new Option("--count", "N", "How many nodes to list (default: " + DEFAULT_COUNT + ")");

    @Override
    public String name() {
        return "similar";
    }

    @Override
    public String summary() {
        return "Learn embeddings and list the nodes nearest to the one with the id NODE";
    }

    @Override
    public List<String> operands() {
        return List.of(Data.OPERAND, NODE);
    }

    @Override
    public List<Option> options() {
        return TrainingOptions.forOneRunAfter(COUNT, SavedModel.FROM, ModelKind.ENCODER.option());
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        int count = arguments.count(COUNT, DEFAULT_COUNT, Integer.MAX_VALUE);
        String id = arguments.operand(NODE);
        if (arguments.has(SavedModel.FROM)) {
            Embeddings embeddings = SavedModel.embed(this, COUNT, arguments, terminal);
            new Nearest(id, embeddings.nearest(id, count), embeddings.isCollapsed()).print(arguments, terminal);
            return;
        }
        TrainingOptions options = TrainingOptions.parse(arguments, ModelKind.ENCODER, terminal);
        Graph graph = Data.read(arguments, terminal);
        graph.indexOf(id); // Refuses an unknown id before training.

        EmbeddingResults results = EmbedCommand.embed(graph, options, false, terminal, first -> {});
        new Nearest(id, results.embeddings().nearest(id, count), results.collapsedRuns() > 0)
                .print(arguments, terminal);
    }

    private record Nearest(String id, List<Embeddings.Neighbour> neighbours, boolean collapsed) implements Summary {
        @Override
        public Map<String, Object> json() {
            List<Object> nearest = new ArrayList<>();
            for (Embeddings.Neighbour neighbour : neighbours) {
                Map<String, Object> json = new LinkedHashMap<>();
                json.put("id", neighbour.id());
                json.put("cosine", neighbour.cosine());
                nearest.add(json);
            }
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("node", id);
            json.put("collapsed", collapsed);
            json.put("nearest", nearest);
            return json;
        }

        @Override
        public Table table() {
            Table table = new Table().row("id", "cosine");
            for (Embeddings.Neighbour neighbour : neighbours) {
                table.row(neighbour.id(), Text.fixed(neighbour.cosine(), 4));
            }
            return table;
        }
    }
}
