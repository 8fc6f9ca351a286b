package org.gnn4j.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.TrainedModel;

/** {@code similar DATA NODE}. */
final class SimilarCommand extends Command {
    private static final String NODE = "NODE";
    private static final String ALL = "all";
    private static final int DEFAULT_COUNT = 10;

    private static final Option COUNT =
            new Option("--count", "N", "How many nodes to list (default: " + DEFAULT_COUNT + ")");
    private static final Option AMONG =
            new Option("--among", "TYPE...", "The types of node to list, or " + ALL + " (default: that of NODE)");
    private static final Option SHOW = new Option(
            "--show", "COLUMN", "A column to show beside the ids (default: a name or title, if there is one)");

    SimilarCommand() {
        super(
                "similar",
                "Learn embeddings and list the nodes nearest to the one with the id NODE",
                List.of(Data.OPERAND, NODE),
                TrainingOptions.forOneRunWith(COUNT, AMONG, SHOW, SavedModel.FROM, ModelKind.ENCODER.option()));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        int count = arguments.count(COUNT, DEFAULT_COUNT, Integer.MAX_VALUE);
        String id = arguments.operand(NODE);
        Embeddings embeddings;
        if (arguments.has(SavedModel.FROM)) {
            embeddings = SavedModel.use(this, List.of(COUNT, AMONG, SHOW), arguments, terminal, TrainedModel::embed);
        } else {
            TrainingOptions asked = TrainingOptions.parse(arguments, ModelKind.ENCODER, terminal);
            Graph graph = Data.read(arguments, terminal);
            // These refuse an unknown id, type or column before training.
            among(arguments, graph, graph.indexOf(id));
            shown(arguments, graph);
            embeddings = EmbedCommand.embed(graph, asked.toEmbed(graph, arguments), false, terminal, first -> {})
                    .embeddings();
        }
        Graph graph = embeddings.graph();
        List<Embeddings.Neighbour> nearest = embeddings.nearest(id, count, among(arguments, graph, graph.indexOf(id)));
        boolean collapsed = embeddings.isCollapsed();
        long alike = nearest.stream()
                .filter(node -> node.cosine() > Embeddings.NEARLY_EQUAL)
                .count();
        if (alike > 1 && !collapsed) {
            terminal.warn(alike + " of these vectors are nearly equal to that of " + id + " (cosines over "
                    + Embeddings.NEARLY_EQUAL + "), so their order says little");
        }
        if (nearest.isEmpty()) {
            terminal.warn("no other node has such a type; add " + AMONG.name() + " " + ALL);
        }
        new NearestSummary(graph, id, nearest, shown(arguments, graph), arguments.has(AMONG), collapsed)
                .print(arguments, terminal);
    }

    private static IntPredicate among(Arguments arguments, Graph graph, int query) {
        if (!arguments.has(AMONG)) {
            return node -> graph.nodeType(node).equals(graph.nodeType(query));
        }
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER),
                asked = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Arrays.stream(graph.nodes())
                .mapToObj(graph::nodeType)
                .filter(type -> !type.isEmpty())
                .forEach(known::add);
        asked.addAll(List.of(arguments.list(AMONG)));
        if (known.containsAll(asked)) {
            return node -> asked.contains(graph.nodeType(node));
        }
        if (asked.size() == 1 && asked.contains(ALL)) {
            return node -> true;
        }
        throw new UsageException(AMONG.name() + " is '" + String.join(",", asked) + "'; expected " + ALL
                + (known.isEmpty() ? ", since the nodes have no types" : ", or some of " + String.join(", ", known)));
    }

    /** The columns to choose from: the one asked for, or else those that may name the nodes. */
    private static List<Column> shown(Arguments arguments, Graph graph) {
        if (!arguments.has(SHOW)) {
            return NearestSummary.namesIn(graph);
        }
        List<String> names = graph.columns().stream().map(Column::name).toList();
        return List.of(graph.column(arguments.text(SHOW))
                .orElseThrow(() -> arguments.refusal(
                        SHOW,
                        "a column that is read, and not the id, label or split: "
                                + (names.isEmpty() ? "there is none" : String.join(", ", names)))));
    }
}
