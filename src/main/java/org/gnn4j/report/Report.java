package org.gnn4j.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Metric;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.EncoderTraining;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.Provenance;
import org.gnn4j.train.TrainedModel;
import org.gnn4j.train.Training;

/**
 * One training run as a {@link Page}: scores, learning curves, a t-SNE map, thresholds for two classes, confusion
 * matrix, precision and recall, data and settings. It holds no times, so one seed gives one page. Methods that return a report change this one.
 *
 * <pre>{@code
 * Report.of(graph, split, training).write(Path.of("report.html"));
 * }</pre>
 */
public final class Report {
    /** Fewer than the default: later steps refine little that the eye can see. */
    private static final int MAP_ITERATIONS = 300;

    private final Graph graph;
    private final TrainedModel model;
    private final List<Epoch> epochs;

    /** Null for a classifier. */
    private final Embeddings embeddings;

    private final List<String> notes = new ArrayList<>();
    private final Map<String, ToDoubleFunction<Metric>> baselines = new LinkedHashMap<>();
    private final List<Page> appendices = new ArrayList<>();
    private String title;

    // Null for embeddings without a probe.
    private Split split;
    private Metrics validation;
    private Metrics test;

    private Report(Graph graph, TrainedModel model, List<Epoch> epochs, Embeddings embeddings) {
        this.graph = graph;
        this.model = model;
        this.epochs = epochs;
        this.embeddings = embeddings;
        this.title = model.architecture().name() + " on " + Numbers.count(graph.nodeCount()) + " nodes";
    }

    /** The report of a classifier that was fitted to this graph and split. */
    public static Report of(Graph graph, Split split, Training training) {
        return new Report(graph, training.classifier(), training.epochs(), null)
                .scores(split, training.validation(), training.test());
    }

    /** The report of an encoder and the embeddings that it gave. Add a probe's figures with {@link #scores}. */
    public static Report of(Embeddings embeddings, EncoderTraining training) {
        return new Report(embeddings.graph(), training.encoder(), training.epochs(), embeddings);
    }

    /** Shows these scores, which were taken on this split. */
    public Report scores(Split scored, Metrics onValidation, Metrics onTest) {
        scored.requireFits(graph);
        if (scored.validation().length != onValidation.count() || scored.test().length != onTest.count()) {
            throw new IllegalArgumentException("the scores are of " + onValidation.count() + " validation and "
                    + onTest.count() + " test nodes, which does not fit " + scored + " on " + graph
                    + "; pass the graph and split that were trained on");
        }
        split = scored;
        validation = onValidation;
        test = onTest;
        return this;
    }

    /** Replaces the title, which at first names the model and the number of nodes. */
    public Report title(String text) {
        title = Objects.requireNonNull(text, "title");
        return this;
    }

    /** Adds a paragraph under the scores. */
    public Report note(String text) {
        notes.add(Objects.requireNonNull(text, "note"));
        return this;
    }

    /** Compares the test scores with those of another method on the same nodes. It gives NaN for a score that it lacks. */
    public Report baseline(String name, ToDoubleFunction<Metric> testScore) {
        baselines.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(testScore, "testScore"));
        return this;
    }

    /** Adds another page as the last section. */
    public Report append(Page section) {
        appendices.add(Objects.requireNonNull(section, "section"));
        return this;
    }

    /** Makes the page on all cores, and {@linkplain Page#write writes} it. */
    public void write(Path file) throws IOException {
        try (Workers workers = Workers.of(Runtime.getRuntime().availableProcessors())) {
            page(workers).write(file);
        }
    }

    /** Makes the page on the caller's threads. More can be added to it. */
    public Page page(Workers workers) {
        Provenance run = model.provenance()
                .orElse(new Provenance(0, graph.nodeCount(), graph.edgeCount(), epochs.size(), epochs.size()));
        Classes classes = new Classes(graph);
        Page page = Page.titled(title).add(headline());
        if (embeddings != null && split != null) {
            page.paragraph("Scores are those of a linear probe on the embeddings. The encoder saw no label.");
        }
        if (split != null) {
            ShownMetrics.positiveClass(test.count() > 0 ? test : validation, graph.classNames())
                    .ifPresent(name -> page.add(new Markup()
                            .open("p")
                            .text("The positive class is ")
                            .isolated(name)
                            .text(".")
                            .close()));
        }
        notes.forEach(page::paragraph);
        addBaselines(page);
        Curves.addTo(page, epochs, run.keptEpoch());
        addMap(page, classes, run.seed(), workers);
        if (split != null) {
            addClassScores(page, classes);
        }
        DataFacts.addTo(page, graph, split, model.encoding());
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("model", model.architecture().name());
        settings.put("seed", Long.toString(run.seed()));
        settings.putAll(model.architecture().settingsAsText());
        page.heading("Settings").facts(settings);
        appendices.forEach(page::include);
        return page;
    }

    private boolean isTested() {
        return split != null && test.count() > 0;
    }

    private List<Metric> shown() {
        return model instanceof Classifier classifier
                ? ShownMetrics.of(classifier)
                : graph.classNames().size() == 2 ? ShownMetrics.ALL : ShownMetrics.USUAL;
    }

    private Markup headline() {
        Map<String, String> figures = new LinkedHashMap<>();
        if (isTested()) {
            shown().forEach(metric -> figures.put("test " + metric.title(), Numbers.percent(test.score(metric))));
            if (embeddings == null) {
                figures.put("test calibration error", Numbers.percent(test.calibrationError()));
            }
        }
        if (split != null && validation.count() > 0) {
            Metric picking =
                    model instanceof Classifier classifier ? ShownMetrics.picking(classifier) : Metric.ACCURACY;
            figures.put("validation " + picking.title(), Numbers.percent(validation.score(picking)));
        }
        if (embeddings != null) {
            figures.put("dimensions", Numbers.count(embeddings.dimension()));
        }
        figures.put("epochs", Numbers.count(epochs.size()));
        return Page.definitions("headline", figures);
    }

    private void addBaselines(Page page) {
        if (baselines.isEmpty() || !isTested()) {
            return;
        }
        List<String> header = new ArrayList<>(List.of("", model.architecture().name()));
        header.addAll(baselines.keySet());
        List<List<String>> rows = new ArrayList<>();
        for (Metric metric : shown()) {
            List<String> row = new ArrayList<>(List.of(metric.title(), Numbers.percent(test.score(metric))));
            baselines.values().forEach(score -> row.add(Numbers.percent(score.applyAsDouble(metric))));
            rows.add(row);
        }
        page.heading("Baselines").note("On the same test nodes.").table(header, rows);
    }

    private void addMap(Page page, Classes classes, long seed, Workers workers) {
        int[] nodes = NodeSample.of(graph, classes, seed);
        DenseMatrix vectors = model instanceof Classifier classifier
                ? classifier.hiddenLayer(graph, nodes, workers)
                : embedded(nodes);
        DenseMatrix places = new Tsne(Tsne.defaults().perplexity(), MAP_ITERATIONS, seed).map(vectors, workers);
        boolean labelled = graph.labelledCount() > 0;
        String shown = nodes.length == graph.nodeCount()
                ? "all " + Numbers.count(nodes.length) + " nodes"
                : "a random " + Numbers.count(nodes.length) + " of " + Numbers.count(graph.nodeCount()) + " nodes"
                        + (labelled ? ", with small classes topped up to " + NodeSample.LEAST_PER_CLASS : "");
        String description = "t-SNE of " + shown + (labelled ? ", marked by their actual label." : ".");
        page.heading(embeddings == null ? "Map of the hidden layer" : "Map of the embeddings")
                .note(description + " Near nodes look alike to the model; the sizes of groups and gaps mean little.")
                .add(new NodeMap(graph, classes, nodes, places).draw(description));
    }

    private DenseMatrix embedded(int[] nodes) {
        DenseMatrix vectors = DenseMatrix.zeros(nodes.length, embeddings.dimension());
        for (int i = 0; i < nodes.length; i++) {
            vectors.setRow(i, embeddings.vector(graph.id(nodes[i])), 0);
        }
        return vectors;
    }

    private void addClassScores(Page page, Classes classes) {
        if (test.count() > 0) {
            new ClassScores(graph, classes, "test", split.test(), test).addTo(page);
        } else if (validation.count() > 0) {
            new ClassScores(graph, classes, "validation", split.validation(), validation).addTo(page);
        } else {
            page.heading("Scores").note("None: the split has neither validation nor test nodes.");
        }
    }
}
