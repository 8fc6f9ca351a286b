package released;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Step;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.experiment.LabelPropagation;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Leaks;
import org.gnn4j.graph.Repeats;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.InputException;
import org.gnn4j.io.ModelFile;
import org.gnn4j.io.PygFile;
import org.gnn4j.io.Tables;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.report.Report;
import org.gnn4j.report.Tsne;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.DivergedException;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.tune.Tuner;

/** The calls that the manual of 0.1.0 names outside its examples. */
final class Mentions {
    private Mentions() {}

    static void call(Graph graph, Split split) throws Exception {
        graphs(graph, split);
        models(graph, split);
        layers();
    }

    private static void graphs(Graph graph, Split split) throws Exception {
        GraphFiles.writeTables(graph, Path.of("tables"));
        Tables.at(Path.of("tables")).label("label").read();
        Graph matrix = GraphFiles.read(Path.of("testdata/npz/products.npz"));
        GraphFiles.writeNpz(matrix, Path.of("copy.npz"));
        GraphFiles.readSplit(Path.of("copy.npz"), matrix);
        GraphFiles.readSplits(Path.of("copy.npz"), matrix);
        try {
            GraphFiles.read(Path.of("missing"));
            throw new AssertionError("a missing file was read");
        } catch (InputException expected) {
            // As documented.
        }
        matrix.withLabels(matrix.labels(), matrix.classNames())
                .withFeatures(matrix.features())
                .withSplits(matrix.splits());
        graph.merged();
        graph.weightScale();
        Graph.builder()
                .repeats(Repeats.MAX)
                .repeats(Repeats.COUNT)
                .countDirections(true)
                .edge("a", "b")
                .build();
        Column column = Column.builder("postcode").text(0, "10115").build(1);
        Graph.builder(1).column(column).build();
        FeatureEncoding.fit(graph, FeatureScaling.AUTO).readings();
        Leaks.find(graph);
        Split.stratified(graph, 0.6, 0.2, 0.1, 7);
        Split.perClass(graph, 20, 7);
        Split.full(graph);
        Split.of(graph, split.train(), split.validation(), split.test());
    }

    private static void models(Graph graph, Split split) throws Exception {
        Workers workers = Workers.on(ForkJoinPool.commonPool());
        Architecture mine = new Examples.SkipNet(16, 0.5, Gcn.paper().training()).with("epochs", 2);
        mine.settings();
        Training training;
        try {
            training = Trainer.of(mine)
                    .pool(ForkJoinPool.commonPool())
                    .listener((Epoch epoch) -> epoch.work())
                    .fit(graph, split);
        } catch (DivergedException e) {
            throw new AssertionError(e);
        }
        Metrics test = training.test();
        System.out.println(List.of(
                test.precision(0),
                test.recall(0),
                test.confusion(),
                test.macroF1(),
                test.rocAuc(0),
                test.rocAuc(),
                test.averagePrecision(0),
                test.averagePrecision(),
                Workers.kernels()));
        Report.of(graph, split, training).page(workers);
        Tuner.of(List.of(mine, Examples.brief(TwoOrder.paper()))).threads(1).pool(ForkJoinPool.commonPool());

        Path file = Path.of("mine.safetensors");
        ModelFile.save(training.classifier(), file);
        Classifier classifier = ModelFile.loadClassifier(file, mine);
        classifier.threshold();
        classifier.explain(graph, "lamp-100", 4, workers);
        Tables.at(Path.of("testdata/sample"))
                .forModel(classifier)
                .withoutLabels()
                .read();

        try (OutputStream out = Files.newOutputStream(file)) {
            ModelFile.save(
                    Trainer.of(Examples.brief(DualView.defaults()))
                            .fitEncoder(graph)
                            .encoder(),
                    out);
        }
        try (InputStream in = Files.newInputStream(file)) {
            Embeddings embeddings = ModelFile.loadEncoder(in).embed(graph, "lamp-100", "flask-101");
            embeddings.isCollapsed();
        }
        new Tsne(30, 500, 0);
        LabelPropagation propagation = LabelPropagation.of(graph, split, workers);
        propagation.scores(0);
        propagation.label(0);
        PygFile.read(Path.of("testdata/fixtures/pyg/gcn-2.safetensors"));
        Path sage = Path.of("testdata/fixtures/pyg/sage-elu.safetensors");
        PygFile.read(sage, PygFile.read(sage).classNames(), Map.of("act", "elu"));
    }

    private static void layers() {
        DenseMatrix x = GradientCheck.random(5, 3, 1);
        GradientCheck.verify(tape -> tape.variable(x).map(Math::sin, Math::cos).columnSums());
        GradientCheck.verify((Tape tape) -> tape.apply(new Examples.LeakyRelu(0.1f), 5, 3, tape.variable(x)));
    }

    /** Only compiled: what an operation or a forward function may call. */
    private static List<?> parts(Step step, Operation operation, Context context, Tensor tensor) {
        return List.of(
                step.seed(),
                step.workers(),
                step.needsGradient(0),
                operation.isRandom(),
                tensor.attend(context.edgesAndLoops(), tensor, 0.2, 0),
                Products.class,
                Elementwise.class,
                Reductions.class);
    }
}
