package released;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Step;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.experiment.Baselines;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.experiment.LabelPropagation;
import org.gnn4j.experiment.Probe;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.Overlay;
import org.gnn4j.graph.Split;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.io.EmbeddingFile;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.ModelFile;
import org.gnn4j.io.PublicGraphs;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Appnp;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.report.ExplanationDrawing;
import org.gnn4j.report.LineChart;
import org.gnn4j.report.Page;
import org.gnn4j.report.Report;
import org.gnn4j.report.Tsne;
import org.gnn4j.reproduce.Findings;
import org.gnn4j.reproduce.Reproduction;
import org.gnn4j.reproduce.Score;
import org.gnn4j.train.Checkpoint;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.Explanation;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.tune.Tuner;
import org.gnn4j.tune.Tuning;

/**
 * The Java examples of the manual of 0.1.0, with a method for each of its pages. They stand as printed, but for
 * shorter trainings and a folder in place of a download. If one fails, mend the library and not the example.
 */
public final class Examples {
    private final Graph graph = GraphFiles.read(Path.of("testdata/sample"));
    private final Split split = Split.stratified(graph, 0.6, 0.2, 7);
    private final Trainer trainer = Trainer.of(brief(Gcn.defaults()));
    private final Experiment experiment = Experiment.of(trainer);
    private final Classifier classifier = trainer.fit(graph, split).classifier();
    private final Connection connection = SampleDatabase.connect();
    private final ResultSet results = connection.createStatement().executeQuery("SELECT * FROM customers");

    private Examples() throws Exception {}

    public static void main(String[] args) throws Exception {
        Examples pages = new Examples();
        pages.readme();
        pages.baselines();
        pages.commandLine();
        pages.data();
        pages.dualView();
        pages.dynamicDeep();
        pages.embedding();
        pages.explain();
        pages.features();
        pages.largeGraphs();
        pages.layers();
        pages.modelFiles();
        pages.reports();
        pages.reproduce();
        pages.training();
        pages.tuning();
        pages.twoOrder();
        Mentions.call(pages.graph, pages.split);
    }

    /** Cuts a training short, to spare time. */
    static Architecture brief(Architecture model) {
        return model.with("epochs", 2).with("hidden", 16);
    }

    private void readme() throws Exception {
        Graph graph = GraphFiles.read(Path.of("testdata/sample"));
        Split split = Split.stratified(graph, 0.6, 0.2, 7);

        Training training = Trainer.of(brief(TwoOrder.defaults())).seed(7).fit(graph, split);
        double accuracy = training.test().accuracy();
    }

    private void baselines() throws Exception {
        Training training =
                Trainer.of(brief(Appnp.defaults().with("alpha", 0.2))).fit(graph, split);
        double edgesAlone = LabelPropagation.testAccuracy(graph, split, Workers.serial());
    }

    private void commandLine() throws Exception {
        Architecture gcn = Gcn.defaults().with("dropout", 0.3);
        Results results = Experiment.of(Trainer.of(brief(gcn)))
                .split(SplitPlan.parse("per-class:20"))
                .runs(10)
                .run(graph);
        double accuracy = results.testAccuracy().mean();
    }

    private void data() throws Exception {
        {
            Graph graph = GraphFiles.read(Path.of("testdata/sample"));
        }
        {
            Graph graph = Graph.builder()
                    .node("kettle", 0.9f, 0.1f, 0f)
                    .label("kettle", "kitchen")
                    .node("trowel", 0f, 0.2f, 0.7f)
                    .label("trowel", "garden")
                    .sparseNode("teapot", 3, new int[] {0}, new float[] {0.8f})
                    .edge("kettle", "teapot", 12)
                    .edge("teapot", "trowel", 1)
                    .build();
        }
        {
            Graph graph = Graph.builder(3)
                    .edges(new int[] {0, 2}, new int[] {2, 1})
                    .features(DenseMatrix.of(new float[][] {{0.9f, 0.1f}, {0f, 0.2f}, {0.8f, 0f}}))
                    .labels(new int[] {1, 0, Graph.UNLABELLED}, List.of("garden", "kitchen"))
                    .build();
        }
    }

    /** Only compiled, since it would download. */
    private void publicGraphs() throws Exception {
        Graph cora = PublicGraphs.standard().read("cora");
    }

    private void dualView() throws Exception {
        {
            EmbeddingFile file = EmbeddingFile.at(Path.of("products.npy"));
            Encoder encoder = Trainer.of(brief(DualView.defaults()))
                    .seed(7)
                    .fitEncoder(graph)
                    .encoder();
            Embeddings embeddings = encoder.embed(graph);
            file.write(embeddings);

            List<Embeddings.Neighbour> nearest = embeddings.nearest("lamp-100", 10);
            double accuracy = Probe.fit(embeddings, split).test().accuracy();
        }
        {
            EmbeddingResults results = Experiment.of(Trainer.of(brief(DualView.defaults())))
                    .runs(10)
                    .embed(graph);
            EmbeddingResults.Probes probes = results.probes().orElseThrow();
            double gain = probes.trained().testAccuracy().mean()
                    - probes.untrained().testAccuracy().mean();
        }
    }

    private void dynamicDeep() throws Exception {
        Training training = Trainer.of(brief(DynamicDeep.defaults().with("layers", 64)))
                .seed(7)
                .fit(graph, split);
        float alpha = training.classifier().weight("alpha").get(0, 0);
        float firstBeta = training.classifier().weight("beta1").get(0, 0);
    }

    private void embedding() throws Exception {
        {
            Predictions all = classifier.predict(graph);
            Predictions some = classifier.predict(graph, "lamp-100", "flask-101");

            Overlay overlay = Graph.builder()
                    .row("stapler", Map.of("price", 7.5, "brand", "Alder"))
                    .edge("stapler", "lamp-100")
                    .buildOver(graph);
            String label = classifier.predict(overlay, "stapler").label("stapler");
        }
        {
            Predictions predictions = classifier.predict(graph, List.of("lamp-100"), Workers.serial());
        }
        {
            GraphBuilder builder = Graph.builder();
            try (Statement sql = connection.createStatement()) {
                ResultSet nodes = sql.executeQuery("SELECT id, segment, income, joined FROM customers ORDER BY id");
                while (nodes.next()) {
                    Map<String, Object> cells = new HashMap<>();
                    cells.put("income", nodes.getObject("income"));
                    cells.put("joined", nodes.getObject("joined"));
                    builder.row(nodes.getString("id"), cells).label(nodes.getString("id"), nodes.getString("segment"));
                }
                ResultSet edges = sql.executeQuery("SELECT payer, payee, amount FROM payments");
                while (edges.next()) {
                    builder.edge(edges.getString("payer"), edges.getString("payee"), edges.getDouble("amount"));
                }
            }
            Graph customers = builder.build();
            Training training =
                    Trainer.of(brief(Gcn.defaults())).fit(customers, Split.stratified(customers, 0.6, 0.2, 7));
        }
        {
            AtomicReference<Serving> current = new AtomicReference<>(new Serving(graph, classifier));

            Path file = Path.of("products.safetensors");
            ModelFile.save(Trainer.of(brief(Gcn.defaults())).fit(graph, split).classifier(), file);

            Serving next = new Serving(graph, ModelFile.loadClassifier(file));
            next.label("lamp-100");
            current.set(next);
        }
    }

    private void explain() throws Exception {
        Explanation explanation = classifier.explain(graph, "lamp-100");
        for (Explanation.Node node : explanation.nodes()) {
            System.out.println(node.id() + " " + node.hops() + " " + node.weight());
        }
        ExplanationDrawing.of(explanation).write(Path.of("lamp-100.svg"));
    }

    private void features() throws Exception {
        GraphBuilder builder = Graph.builder();
        builder.column("postcode").declare(Column.Kind.CATEGORY);
        while (results.next()) {
            Map<String, Object> row = new HashMap<>();
            for (String name : List.of("postcode", "income", "joined")) {
                row.put(name, results.getObject(name));
            }
            builder.row(results.getString("id"), row);
        }
    }

    private void largeGraphs() throws Exception {
        {
            Training training = Trainer.of(brief(DynamicDeep.defaults().with("epochs", 3)))
                    .heap(2L << 30)
                    .onPlan(plan -> System.out.println("training on " + plan))
                    .fit(graph, split);
        }
        {
            Checkpoint.Store store = CheckpointFile.at(Path.of("run.checkpoint"));
            Training training =
                    Trainer.of(brief(TwoOrder.defaults())).checkpoints(store).fit(graph, split);
        }
    }

    private void layers() throws Exception {
        {
            DenseMatrix x = GradientCheck.random(5, 3, 1);
            GradientCheck.verify(tape -> tape.variable(x).apply(new LeakyRelu(0.1f)));
            GradientCheck.verify(
                    tape -> tape.variable(x).apply(new LeakyRelu(0.1f)).firstRows(2));
        }
        {
            Architecture model = new SkipNet(16, 0.5, Gcn.defaults().training()).with("epochs", 50);
            Training training = Trainer.of(brief(model)).seed(7).fit(graph, split);
        }
    }

    private void modelFiles() throws Exception {
        Graph graph = GraphFiles.read(Path.of("testdata/sample"));
        Classifier trained = Trainer.of(brief(Gcn.defaults()))
                .fit(graph, graph.splits().get(0))
                .classifier();
        ModelFile.save(trained, Path.of("model.safetensors"));

        Classifier classifier = ModelFile.loadClassifier(Path.of("model.safetensors"));
        String label = classifier.predict(graph).label("lamp-100");
    }

    private void reports() throws Exception {
        {
            Training training = trainer.fit(graph, split);
            Report.of(graph, split, training).title("Products").write(Path.of("report.html"));

            experiment.runs(3).run(graph).report(graph).write(Path.of("three-runs.html"));
            Experiment.of(Trainer.of(brief(DualView.defaults())))
                    .embed(graph)
                    .report()
                    .write(Path.of("embedding.html"));
        }
        {
            double[] layers = {2, 4, 8}, accuracy = {81, 79, 70};
            Page.titled("Depth")
                    .charts(LineChart.of("Products", "layers", "accuracy, %")
                            .logarithmicX()
                            .series("gcn", layers, accuracy))
                    .table(List.of("model", "best"), List.of(List.of("gcn", "81")))
                    .write(Path.of("depth.html"));
        }
        {
            try (Workers workers = Workers.of(2)) {
                DenseMatrix hidden = classifier.hiddenLayer(graph, split.test(), workers);
                DenseMatrix places = Tsne.defaults().withSeed(7).map(hidden, workers);
            }
        }
    }

    private void reproduce() throws Exception {
        Findings findings = Reproduction.of("two-order")
                .data(Path.of("FOLDER"))
                .epochs(2)
                .quick()
                .journal(Path.of("two-order.journal"))
                .run();
        for (Score score : findings.section("public").scores()) {
            System.out.println(score.method() + " " + score.value().mean());
        }
        findings.writeReport(Path.of("two-order.html"));
    }

    private void training() throws Exception {
        {
            Training training =
                    Trainer.of(brief(TwoOrder.defaults())).seed(7).threads(4).fit(graph, split);
            double accuracy = training.test().accuracy();
            String label = training.classifier().predict(graph).label("lamp-100");
        }
        {
            Architecture regularised = Gcn.defaults().with(Map.of("consistency", 1, "dropNode", 0.5));
            Training training = Trainer.of(brief(regularised)).fit(graph, split);
            Map<String, Double> terms = training.epochs().get(0).lossTerms();
        }
        {
            Baselines baselines = experiment.baselines(graph, experiment.run(graph));
        }
    }

    private void tuning() throws Exception {
        {
            Tuning tuning =
                    Tuner.ofAllModels().budget(Duration.ofMillis(200)).seed(7).tune(graph, split);
            Architecture settings = tuning.winner().architecture();
            Classifier best = tuning.classifier();
            double accuracy = tuning.training().test().accuracy();
        }
        {
            Tuning tuning = Tuner.ofModels(List.of("gcn", "sage"))
                    .work(Tuner.workIn(Duration.ofMillis(200)))
                    .tune(graph, split);
        }
    }

    private void twoOrder() throws Exception {
        Architecture model = TwoOrder.defaults().with("hidden", 128);
        Training training = Trainer.of(brief(model)).seed(7).fit(graph, split);
        String label = training.classifier().predict(graph).label("lamp-100");
    }

    public record Serving(Graph graph, Classifier classifier) {
        String label(String id) {
            return classifier.predict(graph, id).label(id);
        }
    }

    public record LeakyRelu(float slope) implements Operation {
        @Override
        public void forward(Step step) {
            DenseMatrix x = step.input(0), y = step.output();
            for (int i = 0; i < y.rows(); i++) {
                for (int j = 0; j < y.columns(); j++) {
                    y.set(i, j, x.get(i, j) * (x.get(i, j) > 0 ? 1 : slope));
                }
            }
        }

        @Override
        public void backward(Step step) {
            DenseMatrix x = step.input(0), dY = step.outputGradient(), dX = step.inputGradient(0);
            for (int i = 0; i < dY.rows(); i++) {
                for (int j = 0; j < dY.columns(); j++) {
                    dX.add(i, j, dY.get(i, j) * (x.get(i, j) > 0 ? 1 : slope));
                }
            }
        }

        @Override
        public int rowsNeeded(int input, int outputRows) {
            return outputRows;
        }
    }

    public record SkipNet(int hidden, double dropout, TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "skip-net";
        }

        @Override
        public int hops() {
            return 1;
        }

        @Override
        public Tensor forward(Context context) {
            Tensor x = context.features().dropout(dropout);
            Tensor h = x.times(context.weight("in", x.columns(), hidden)).apply(new LeakyRelu(0.1f));
            Tensor mixed = context.adjacency().times(h).plus(h);
            return mixed.times(context.weight("out", hidden, context.classes()))
                    .plus(context.bias("bias", context.classes()));
        }
    }
}
