package org.gnn4j.report;

import static org.gnn4j.testing.Pages.texts;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Gcn;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.RareClasses;
import org.gnn4j.testing.Refusals;
import org.gnn4j.train.EncoderTraining;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.train.task.Ranking;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Graph GRAPH = Communities.of(150, 300, 6, false);
    private static final Split SPLIT = Split.stratified(GRAPH, 0.4, 0.2, 1);
    private static final Trainer TRAINER =
            Trainer.of(Gcn.defaults().with("epochs", 5)).threads(1);
    private static final String CELLS = "//table[starts-with(@class,'confusion')]//td";

    private static String html(Graph graph, Split split) {
        return Report.of(graph, split, TRAINER.fit(graph, split))
                .page(Workers.serial())
                .html();
    }

    private static Graph relabelled(Graph graph, int classes, IntUnaryOperator label) {
        return graph.withLabels(
                IntStream.range(0, graph.nodeCount()).map(label).toArray(),
                IntStream.range(0, classes).mapToObj(i -> "class " + i).toList());
    }

    private static int[] counts(String html) {
        return texts(html, CELLS).stream()
                .mapToInt(cell -> cell.isEmpty() ? 0 : Integer.parseInt(cell))
                .toArray();
    }

    private static long markers(String html) {
        return String.join("", texts(html, "//figure//g/path/@d"))
                .chars()
                .filter(step -> step == 'M')
                .count();
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    @Test
    void showsWhatTrainingMeasured() {
        Training training = TRAINER.fit(GRAPH, SPLIT);
        String html = html(GRAPH, SPLIT);
        assertEquals(List.of(percent(training.test().accuracy())), texts(html, "//div[dt='test accuracy']/dd"));
        assertArrayEquals(
                Arrays.stream(training.test().confusion())
                        .flatMapToInt(Arrays::stream)
                        .toArray(),
                counts(html));
        assertEquals(
                List.of(
                        "2green",
                        "20",
                        percent(training.test().precision(1)),
                        percent(training.test().recall(1))),
                texts(html, "//table[@class='classes']/tbody/tr[2]/td"));
        assertEquals(
                List.of(percent(training.test().calibrationError())),
                texts(html, "//div[dt='test calibration error']/dd"));
        assertEquals(List.of("5", "5"), texts(html, "//div[dt='epochs']/dd"));
        assertEquals(GRAPH.nodeCount(), markers(html));
        assertEquals(List.of("red", "green", "blue"), texts(html, "//figure[@class='map']/svg/text"));

        Predictions predictions = training.classifier().predict(GRAPH);
        String surest = Arrays.stream(SPLIT.test())
                .filter(node -> !predictions
                        .label(GRAPH.id(node))
                        .equals(GRAPH.classNames().get(GRAPH.label(node))))
                .mapToObj(GRAPH::id)
                .max(Comparator.comparingDouble(predictions::confidence))
                .orElseThrow();
        assertEquals(surest, texts(html, "//table[thead/tr/th='predicted']//td").get(0));
    }

    @Test
    void twoClassesHaveCurvesAndTheThresholdInUse() {
        Graph rare = RareClasses.of("<b>fraud");
        Split split = Split.stratified(rare, 0.4, 0.3, 1);
        Training training = TRAINER.fit(rare, split);
        String html = Report.of(rare, split, training).page(Workers.serial()).html();
        Metrics test = training.test();

        assertTrue(texts(html, "//p").contains("The positive class is <b>fraud."));
        assertEquals(
                List.of("Loss", "Validation average precision", "ROC curve", "Precision-recall curve"),
                texts(html, "//figcaption"));
        List<String> inUse = texts(html, "//tr[starts-with(td,'*')]/td");
        int[][] counts = test.confusion();
        assertEquals(
                training.classifier().threshold().orElseThrow(),
                Double.parseDouble(inUse.get(0).substring(2)),
                1e-4);
        assertEquals(
                List.of(
                        Numbers.count(counts[0][1] + counts[1][1]),
                        percent(test.precision(1)),
                        percent(test.recall(1))),
                inUse.subList(1, 4));
        assertEquals(percent(1 - test.recall(0)), inUse.get(5));
    }

    @Test
    void testNodesOfOneClassHaveNoCurves() {
        Graph two = relabelled(GRAPH, 2, node -> node % 2);
        String html = html(two, Split.of(two, new int[] {0, 1, 2, 3}, new int[0], new int[] {4, 6}));

        assertEquals(List.of("Loss"), texts(html, "//figcaption"));
        assertFalse(html.contains("NaN"));
    }

    @Test
    void aMillionNodesGiveAShortCurveWithTheSameArea() {
        SplittableRandom random = new SplittableRandom(1);
        int[] labels =
                IntStream.range(0, 1_000_000).map(i -> i % 100 == 0 ? 1 : 0).toArray();
        Ranking ranking = new Ranking(labels, 1, i -> random.nextGaussian() + 2 * labels[i]);
        List<Ranking.Cut> cuts = ranking.curve(200);

        double area = 0;
        for (int i = 1; i < cuts.size(); i++) {
            Ranking.Cut from = cuts.get(i - 1), to = cuts.get(i);
            area += (to.falseAlarms() - from.falseAlarms()) * (to.recall() + from.recall()) / 2;
        }
        assertEquals(ranking.rocAuc(), area, 1e-4);
        assertTrue(cuts.size() < 410);
    }

    @Test
    void labelsStayText() {
        List<String> names =
                List.of("<script>alert(1)</script>", "\"><img src=x onerror=y>", "🙂".repeat(16) + "שלום &lt;");
        String html = html(GRAPH.withLabels(GRAPH.labels(), names), SPLIT);
        assertEquals(names, texts(html, "//figure[@class='map']//li/bdi"));
        assertEquals(List.of(), texts(html, "//script | //img | //@src | //@href"));
        assertFalse(html.contains("url(") || html.contains("\uFFFD"));
    }

    @Test
    void poolsTheSmallestOfManyClassesAndLosesNoNode() {
        Graph graph = relabelled(GRAPH, 200, node -> node < 20 ? 199 : node < 140 ? node / 2 : Graph.UNLABELLED);
        int[] even = IntStream.range(0, 70).map(i -> 2 * i).toArray();
        String html = html(
                graph,
                Split.of(
                        graph,
                        even,
                        new int[0],
                        Arrays.stream(even).map(i -> i + 1).toArray()));
        assertEquals(49 * 49, counts(html).length);
        assertEquals(70, Arrays.stream(counts(html)).sum());
        assertEquals(GRAPH.nodeCount(), markers(html));
        List<String> listed = texts(html, "//table[@class='classes']//bdi");
        assertEquals(200, listed.size());
        assertEquals("class 199", listed.get(0));
        assertEquals(List.of("152 smaller classes", "no label"), texts(html, "//li[not(bdi)]"));
    }

    @Test
    void fallsBackOnValidationNodesAndThenOnNone() {
        String validated = html(GRAPH, Split.of(GRAPH, SPLIT.train(), SPLIT.validation(), new int[0]));
        assertTrue(validated.contains("On the 30 validation nodes"));
        String bare = html(GRAPH, Split.of(GRAPH, SPLIT.train(), new int[0], new int[0]));
        assertEquals(List.of("Loss"), texts(bare, "//figcaption"));
        assertEquals(List.of(), texts(bare, CELLS));
        assertFalse(validated.contains("NaN") || bare.contains("NaN"));
    }

    @Test
    void mapsEmbeddingsWithoutLabels() {
        Graph graph = relabelled(GRAPH, 0, node -> Graph.UNLABELLED);
        EncoderTraining training = TRAINER.architecture(
                        DualView.defaults().with("hidden", 8).with("epochs", 2))
                .fitEncoder(graph);
        String html = Report.of(training.encoder().embed(graph), training)
                .page(Workers.serial())
                .html();
        assertEquals(List.of("Learning curves", "Map of the embeddings", "Data", "Settings"), texts(html, "//h2"));
        assertEquals(List.of("training", "distance", "variance", "decorrelation"), texts(html, "//li"));
        assertEquals(GRAPH.nodeCount(), markers(html));
    }

    @Test
    void aSampleFollowsItsSeedAndKeepsARareClass() {
        Graph graph = relabelled(Communities.of(30_000, 0, 1, false), 2, node -> node < 5 ? 1 : 0);
        int[] sample = NodeSample.of(graph, new Classes(graph), 1);
        assertEquals(NodeSample.SIZE, Arrays.stream(sample).distinct().count());
        assertArrayEquals(new int[] {0, 1, 2, 3, 4}, Arrays.copyOf(sample, 5));
        assertEquals(15_000, Arrays.stream(sample).average().orElseThrow(), 600);
        assertArrayEquals(sample, NodeSample.of(graph, new Classes(graph), 1));
        assertFalse(Arrays.equals(sample, NodeSample.of(graph, new Classes(graph), 2)));
    }

    @Test
    void refusesAnotherSplit() {
        Training training = TRAINER.fit(GRAPH, SPLIT);
        Refusals.assertRefused(
                "that were trained on", () -> Report.of(GRAPH, Split.stratified(GRAPH, 0.6, 0.2, 1), training));
    }
}
