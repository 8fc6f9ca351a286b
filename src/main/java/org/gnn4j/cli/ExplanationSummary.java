package org.gnn4j.cli;

import org.gnn4j.train.Explanation;
import org.gnn4j.train.Explanation.Feature;
import org.gnn4j.train.Explanation.Node;

/** What {@code explain} prints. */
record ExplanationSummary(Explanation explanation) implements Summary {
    private static final int WEIGHT_WIDTH = 10;
    private static final int HOPS_WIDTH = 6;

    @Override
    public JsonObject json() {
        return new JsonObject()
                .with("node", explanation.id())
                .with("label", explanation.label())
                .with("confidence", (float) explanation.confidence())
                .with("logOdds", (float) explanation.logOdds())
                .with("totalWeight", (float) explanation.totalWeight())
                .with("nodesRead", explanation.nodesRead())
                .withEach("nodes", explanation.nodes(), ExplanationSummary::json)
                .withEach("features", explanation.features(), ExplanationSummary::json);
    }

    private static JsonObject json(Node node) {
        return new JsonObject()
                .with("id", node.id())
                .with("hops", node.hops())
                .with("label", node.label())
                .with("weight", (float) node.weight());
    }

    private static JsonObject json(Feature feature) {
        return new JsonObject()
                .with("index", feature.index())
                .with("name", feature.name())
                .with("weight", (float) feature.weight())
                .with("ownWeight", (float) feature.ownWeight());
    }

    @Override
    public Table table() {
        Table table = new Table()
                .row("node", explanation.id())
                .row("label", explanation.label())
                .row("confidence", Text.fixed(explanation.confidence(), 4))
                .row("log-odds", signed(explanation.logOdds()))
                .row("total weight", signed(explanation.totalWeight()) + " (+ is for the label, - against it)")
                .row("", "")
                .row("node", columns("weight", "hops", "predicted label"));
        for (Node node : explanation.nodes()) {
            String hops = node.hops() == Node.UNCONNECTED ? "none" : String.valueOf(node.hops());
            table.row(node.id(), columns(signed(node.weight()), hops, node.label()));
        }
        int unlisted = explanation.nodesRead() - explanation.nodes().size();
        if (unlisted > 0) {
            table.row("(" + unlisted + " more)", signed(explanation.unlistedWeight()));
        }
        table.row("", "").row("feature", Text.padded("weight", WEIGHT_WIDTH) + "in the node itself");
        for (Feature feature : explanation.features()) {
            table.row(
                    feature.name(), Text.padded(signed(feature.weight()), WEIGHT_WIDTH) + signed(feature.ownWeight()));
        }
        return table;
    }

    private static String columns(String weight, String hops, String label) {
        return Text.padded(weight + " ", WEIGHT_WIDTH) + Text.padded(hops, HOPS_WIDTH) + label;
    }

    private static String signed(double value) {
        return (value < 0 ? "-" : value > 0 ? "+" : " ") + Text.fixed(Math.abs(value), 4);
    }
}
