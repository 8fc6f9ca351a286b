package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.Overlay;
import org.gnn4j.graph.Relation;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Residual;
import org.gnn4j.model.Sage;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Refusals;
import org.gnn4j.train.network.GraphContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Synthetic people and shops, whose edges are of the types that a test names. */
class RelationsTest {
    private static final int PEOPLE = 120, SHOPS = 12;
    private static final Architecture MODEL = Residual.defaults()
            .with(Map.of("hidden", 8, "epochs", 60, "structure", "none", "inputDropout", 0, "dropout", 0));

    /** Each person likes a shop of their own class and avoids one of the other, so the merged edges say nothing. */
    private static GraphBuilder builder(int people, String likes) {
        GraphBuilder builder = Graph.builder();
        for (int shop = 0; shop < SHOPS; shop++) {
            builder.node("s" + shop, shop % 2, 1 - shop % 2, 0).type("s" + shop, "shop");
        }
        IntStream.range(0, people).forEach(person -> add(builder, person, likes));
        return builder;
    }

    private static GraphBuilder add(GraphBuilder builder, int person, String likes) {
        String id = "p" + person;
        int shop = 2 * (person / 2 % (SHOPS / 2));
        return builder.node(id, 0, 0, 1)
                .type(id, "person")
                .label(id, "c" + person % 2)
                .edge(id, "s" + (shop + person % 2))
                .edgeType(likes)
                .edge("s" + (shop + 1 - person % 2), id)
                .edgeType("avoids");
    }

    private static Training train(Architecture model, Graph graph) {
        return Trainer.of(model).threads(1).fit(graph, Split.stratified(graph, 0.5, 0.2, 1));
    }

    @Test
    void keepsEachEdgesRelationWhicheverWayItIsListed() {
        Graph graph = builder(2, "likes")
                .edge("s0", "p0")
                .edgeType("likes")
                .edge("p0", "s0")
                .edgeType("avoids")
                .build();
        assertEquals(
                "{person -likes- shop=2, shop -likes- person=2, shop -avoids- person=3, person -avoids- shop=3}",
                graph.relations().toString());
        assertArrayEquals(
                new int[] {0, 1},
                graph.neighboursByRelation(graph.indexOf("p0"))
                        .get(new Relation("person", "avoids", Relation.Direction.BOTH, "shop")));
        assertEquals(
                "{-->=1, <--=1}",
                Graph.builder()
                        .edge("a", "b")
                        .countDirections(true)
                        .build()
                        .relations()
                        .toString());
        assertEquals(
                Map.of(Relation.PLAIN, 2),
                Graph.builder().edge("a", "b").edge("b", "a").build().relations());
    }

    @Test
    void tellsApartWhatTheMergedEdgesCannot() {
        Graph graph = builder(PEOPLE, "likes").build();
        assertEquals(1, train(MODEL, graph).test().accuracy());
        assertTrue(
                train(Sage.defaults().with("structure", "none"), graph).test().accuracy() < 0.7);
    }

    @Test
    void aSavedModelGivesOneAnswerForTheWholeGraphOneNodeAndAnOverlay(@TempDir Path folder) throws IOException {
        Graph graph = builder(PEOPLE, "likes").build().withoutColumn("type of edges"),
                larger = builder(PEOPLE + 1, "likes").build();
        ModelFile.save(train(MODEL, graph).classifier(), folder.resolve("model"));
        Classifier model = ModelFile.loadClassifier(folder.resolve("model"));
        String id = "p" + PEOPLE;
        float[] whole = model.predict(larger).probabilities(id);
        assertEquals("c0", model.predict(larger).label(id));
        assertArrayEquals(whole, model.predict(larger, id).probabilities(id), 1e-5f);
        assertArrayEquals(
                whole,
                model.predict(add(Graph.builder(), PEOPLE, "likes").buildOver(graph), id)
                        .probabilities(id),
                1e-5f);

        Overlay untyped = Graph.builder().node("new", 0, 0, 1).edge("new", "s0").buildOver(graph);
        Refusals.assertRefused("lack a type", () -> model.predict(untyped, "new"));
        assertTrue(model.notes(builder(PEOPLE, "loves").build())
                .toString()
                .contains("120 of 240 edges are of kinds that are new"));
    }

    @Test
    void aTypeThatOnlyOneRelationFitsMayBeLeftOut() {
        KnownRelations known = KnownRelations.fit(Graph.builder()
                .type("a", "person")
                .type("b", "shop")
                .edge("a", "b")
                .edgeType("buys")
                .build());
        assertEquals(
                "person -- shop",
                known.names().get(known.slotOf(new Relation("", "", Relation.Direction.BOTH, "shop"))));
    }

    @Test
    void rareRelationsShareOneWeight() {
        GraphBuilder builder = builder(PEOPLE, "likes");
        IntStream.range(1, 60)
                .forEach(person -> builder.edge("p0", "p" + person).edgeType("rare" + person));
        List<String> weights =
                train(MODEL.with("epochs", 1), builder.build()).classifier().weightNames();
        assertEquals(24, weights.stream().filter(name -> name.startsWith("w1 ")).count());
        assertTrue(weights.containsAll(List.of("w1 others", "w1 person -likes- shop")), weights::toString);
    }

    @Test
    void batchesAndThreadsKeepTheRelations() {
        Graph graph = builder(PEOPLE, "likes").build();
        Split split = Split.stratified(graph, 0.5, 0.2, 1);
        Training one = Trainer.of(MODEL).batches(3).threads(1).fit(graph, split),
                three = Trainer.of(MODEL).batches(3).threads(3).fit(graph, split);
        assertEquals(1, one.test().accuracy());
        Matrices.assertSameBits(
                one.classifier().weight("w0"), three.classifier().weight("w0"));
    }

    @Test
    void passesTheGradientCheck() {
        Graph graph = builder(8, "likes").edge("p0", "p1", 3).build();
        Neighbourhood around = Neighbourhood.around(graph, new int[] {SHOPS, 1, SHOPS + 3}, 2);
        DenseMatrix x = GradientCheck.random(around.size(), 3, 1);
        GradientCheck.verify(tape -> MODEL.with("hidden", 4)
                .forward(new GraphContext(
                        around,
                        tape.constant(x, around.nodes()),
                        2,
                        KnownRelations.fit(graph),
                        weight -> weight.start(0)))
                .firstRows(3));
    }

    @Test
    void edgeColumnsDescribeTheirEnds() {
        Graph graph = Graph.builder()
                .edge("a", "b")
                .edgeCell("amount", 3)
                .edgeCell("way", "card")
                .edge("c", "a")
                .edgeCell("amount", 5)
                .edge("b", "c")
                .build();
        assertEquals(
                List.of("4.0", "3.0", "5.0"),
                IntStream.range(0, 3)
                        .mapToObj(graph.columns().get(0)::cell)
                        .map(cell -> Double.valueOf(cell).toString())
                        .toList());
        assertTrue(graph.columns().get(1).cell(0).contains("card>25%")
                && !graph.columns().get(1).cell(0).contains("card>50%"));
        assertTrue(graph.columns().get(1).isMissing(2));
    }
}
