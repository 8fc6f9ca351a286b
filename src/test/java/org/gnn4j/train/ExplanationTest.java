package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Context;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Preset;
import org.gnn4j.model.Residual;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.gnn4j.train.Explanation.Feature;
import org.gnn4j.train.Explanation.Link;
import org.gnn4j.train.Explanation.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExplanationTest {
    private static final int NODES = 24;
    private static final int FEATURES = 9;
    private static final int TARGET = 7;

    /** A long step may cross a ReLU's kink, and a short one drown in rounding. One of them must agree. */
    private static final double[] STEPS = {1e-2, 3e-3, 1e-3};

    /** A user's model that reads its features without a product, and all nodes at once. */
    private record Own(int hidden, TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "own";
        }

        @Override
        public int hops() {
            return 1;
        }

        @Override
        public Tensor forward(Context context) {
            Tensor x = context.features().dropout(0.5);
            Tensor mixed = context.adjacency().times(x).square().plus(x);
            Tensor h = mixed.times(context.weight("w", x.columns(), hidden)).elu();
            return h.minus(h.columnSums().times(1.0 / h.rows())).times(context.weight("v", hidden, context.classes()));
        }
    }

    static List<Architecture> builtIn() {
        return Architectures.names().stream()
                .map(name -> Architectures.of(name, Preset.DEFAULT))
                .filter(architecture -> !(architecture instanceof SelfSupervised))
                .toList();
    }

    static List<Architecture> classifiers() {
        List<Architecture> all = new ArrayList<>(builtIn());
        all.add(DynamicDeep.paper().with("layers", 3));
        all.add(Gcn.defaults().with("balance", "on"));
        all.add(new Own(8, Gcn.defaults().training()));
        return all;
    }

    @ParameterizedTest
    @MethodSource("classifiers")
    void agreesWithFiniteDifferences(Architecture architecture) {
        for (boolean sparse : new boolean[] {true, false}) {
            Graph graph = Communities.of(NODES, 30, FEATURES, sparse);
            Classifier classifier = trained(architecture, graph);
            assertEquals(sparse, classifier.encoding().encode(graph, range(0, NODES)) instanceof CsrMatrix);
            Explanation explanation = classifier.explain(graph, graph.id(TARGET), NODES, Workers.serial());
            Differences differences = new Differences(classifier, graph, explanation.label());
            assertEquals(differences.logOdds((row, column) -> false, 1), explanation.logOdds(), 1e-4);

            double[] byNode = new double[NODES], byFeature = new double[FEATURES], own = new double[FEATURES];
            for (Node node : explanation.nodes()) {
                byNode[graph.indexOf(node.id())] = node.weight();
            }
            for (Feature feature : explanation.features()) {
                byFeature[feature.index()] = feature.weight();
                own[feature.index()] = feature.ownWeight();
            }
            assertTrue(sum(NODES, node -> Math.abs(byNode[node])) > 0.1, "large enough to tell from rounding");
            for (int node : range(0, NODES)) {
                differences.assertSlope(byNode[node], (row, column) -> row == node);
            }
            for (int feature : range(0, FEATURES)) {
                differences.assertSlope(byFeature[feature], (row, column) -> column == feature);
                differences.assertSlope(own[feature], (row, column) -> row == TARGET && column == feature);
            }
        }
    }

    /** Scales a part of the graph's features, and asks {@link Classifier#predict} what that does. */
    private record Differences(Classifier classifier, Graph graph, String label) {
        void assertSlope(double claimed, BiPredicate<Integer, Integer> part) {
            double slope = Double.NaN, tolerance = 2e-4 + 0.01 * Math.abs(claimed);
            for (int i = 0; i < STEPS.length && !(Math.abs(slope - claimed) <= tolerance); i++) {
                slope = (logOdds(part, 1 + STEPS[i]) - logOdds(part, 1 - STEPS[i])) / (2 * STEPS[i]);
            }
            assertEquals(slope, claimed, tolerance);
        }

        double logOdds(BiPredicate<Integer, Integer> part, double factor) {
            Matrix x = graph.features();
            Matrices.Entries scaled = (row, column) -> x.get(row, column) * (part.test(row, column) ? factor : 1);
            Graph changed = graph.withFeatures(
                    x instanceof CsrMatrix
                            ? Matrices.sparse(NODES, FEATURES, scaled)
                            : Matrices.dense(NODES, FEATURES, scaled));
            float[] p = classifier.predict(changed, Workers.serial()).probabilities(graph.id(TARGET));
            int predicted = classifier.classNames().indexOf(label);
            return Math.log(p[predicted] / sum(p.length, other -> other == predicted ? 0 : p[other]));
        }
    }

    @Test
    void listsTheHeaviestNodesAndAShortestPathToEach() {
        Graph graph = Communities.of(90, 150, FEATURES, true);
        Classifier classifier = trained(Gcn.defaults().with("layers", 4), graph);
        Predictions predictions = classifier.predict(graph);
        for (int target = 0; target < 10; target++) {
            Explanation all = classifier.explain(graph, graph.id(target), 90, Workers.serial());
            Explanation few = classifier.explain(graph, graph.id(target), 4, Workers.serial());
            assertEquals(all.nodesRead(), all.nodes().size());
            assertEquals(ids(all).limit(4).toList(), ids(few).limit(4).toList());
            assertEquals(all.features().stream().limit(4).toList(), few.features());
            double previous = Double.POSITIVE_INFINITY, listed = 0;
            for (int i = 0; i < few.nodes().size(); i++) {
                Node node = few.nodes().get(i);
                assertTrue(Math.abs(node.weight()) <= previous);
                previous = Math.abs(node.weight());
                listed += node.weight();
                assertEquals(predictions.label(node.id()), node.label());
                assertEquals(node.id().equals(few.id()), node.hops() == 0);
                if (node.hops() > 0) {
                    assertEquals(node.hops() - 1, few.nodes().get(node.via()).hops());
                    assertTrue(few.links().contains(new Link(Math.min(i, node.via()), Math.max(i, node.via()))));
                }
            }
            assertEquals(sum(all.nodesRead(), i -> all.nodes().get(i).weight()), listed + few.unlistedWeight(), 1e-9);
        }
    }

    private static Stream<String> ids(Explanation explanation) {
        return explanation.nodes().stream().map(Node::id);
    }

    @Test
    void explainsNewIsolatedAndEmptyNodes() {
        Graph graph = Communities.of(NODES, 30, FEATURES, true);
        Classifier classifier = trained(Gcn.defaults(), graph);
        float[] words = {1, 0, 0, 1, 0, 0, 0, 0, 0};
        GraphBuilder added = Graph.builder().node("alone", words).node("empty", new float[FEATURES]);
        GraphView view = added.node("new", words).edge("new", "3").buildOver(graph);

        assertTrue(ids(classifier.explain(view, "new")).anyMatch("3"::equals));
        Explanation alone = classifier.explain(view, "alone");
        assertEquals(List.of("alone"), ids(alone).toList());
        assertEquals(
                List.of(0, 3),
                alone.features().stream().map(Feature::index).sorted().toList());
        assertEquals(List.of(), classifier.explain(view, "empty").features());
        assertRefused("nobody", () -> classifier.explain(view, "nobody"));
        assertRefused("at least 1", () -> classifier.explain(view, "new", 0, Workers.serial()));
    }

    @Test
    void aSureModelStillHasWeights() {
        Graph graph = Graph.builder().node("a", 300, 100).build();
        Classifier sure = Classifier.of(
                Gcn.defaults().with("layers", 1), Map.of("w0", DenseMatrix.identity(2)), List.of("first", "second"), 2);
        Explanation explanation = sure.explain(graph, "a");
        assertEquals(1, explanation.confidence());
        assertEquals(200, explanation.logOdds());
        assertEquals(
                List.of(new Feature(0, "feature 0", 300, 300), new Feature(1, "feature 1", -100, -100)),
                explanation.features());
    }

    /** The classes are uneven among the training nodes, so that balancing has something to correct. */
    private static Classifier trained(Architecture architecture, Graph graph) {
        Split split = Split.of(graph, new int[] {0, 1, 2, 3, 4, 6, 7, 9, 12, 15}, new int[0], new int[0]);
        // A residual model soon gets so sure that rounding would hide the differences.
        Architecture brief = architecture.with(
                Map.of("epochs", architecture instanceof Residual ? 12 : 20, "hidden", 16, "scaling", "none"));
        return Trainer.of(brief).threads(1).fit(graph, split).classifier();
    }
}
