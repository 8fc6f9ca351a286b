package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.Embeddings;

/** {@code similar DATA NODE}. */
final class SimilarCommand extends Command {
    private static final String NODE = "NODE";
    private static final int DEFAULT_COUNT = 10;
    private static final Option COUNT =
            new Option("--count", "N", "How many nodes to list (default: " + DEFAULT_COUNT + ")");

    SimilarCommand() {
        super(
                "similar",
                "Learn embeddings and list the nodes nearest to the one with the id NODE",
                List.of(Data.OPERAND, NODE),
                TrainingOptions.forOneRunWith(COUNT, SavedModel.FROM, ModelKind.ENCODER.option()));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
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
        public JsonObject json() {
            return new JsonObject()
                    .with("node", id)
                    .with("collapsed", collapsed)
                    .withEach("nearest", neighbours, Nearest::json);
        }

        private static JsonObject json(Embeddings.Neighbour neighbour) {
            return new JsonObject().with("id", neighbour.id()).with("cosine", neighbour.cosine());
        }

        @Override
        public Table table() {
            Table table = new Table().row("id", "cosine");
            neighbours.forEach(neighbour -> table.row(neighbour.id(), Text.fixed(neighbour.cosine(), 4)));
            return table;
        }
    }
}
