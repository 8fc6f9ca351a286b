package org.gnn4j.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.EmbeddingFile;
import org.gnn4j.io.ModelFile;
import org.gnn4j.train.Embeddings;

/** {@code embed DATA}. */
final class EmbedCommand extends Command {
    private static final Option OUT = new Option(
            "--out", "FILE", "Write the first run's embeddings to NAME.csv, or to NAME.npy with NAME.ids.csv");
    private static final Option SAVE =
            new Option("--save", SavedModel.OPERAND, "Save the first run's encoder, for --from");
    private static final Option NO_PROBE = new Option("--no-probe", "", "Do not score the embeddings on the labels");

    EmbedCommand() {
        super(
                "embed",
                "Learn a vector for each node without labels",
                List.of(Data.OPERAND),
                TrainingOptions.with(
                        ModelKind.ENCODER.option(), OUT, SAVE, ReportFile.OPTION, SavedModel.FROM, NO_PROBE));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        if (arguments.has(SavedModel.FROM)) {
            embedWithSaved(arguments, terminal);
            return;
        }
        TrainingOptions asked = TrainingOptions.parse(arguments, ModelKind.ENCODER, terminal);
        Optional<EmbeddingFile> file = file(arguments);
        Optional<Path> modelFile = SavedModel.destination(arguments, SAVE);
        Optional<ReportFile> page = ReportFile.of(arguments, ReportFile.OPTION);
        Graph graph = Data.read(arguments, terminal);
        TrainingOptions options = asked.toEmbed(graph, arguments);

        EmbeddingResults results = embed(graph, options, !arguments.has(NO_PROBE), terminal, first -> {
            try {
                if (file.isPresent()) {
                    file.get().write(first.embeddings());
                }
                if (modelFile.isPresent()) {
                    ModelFile.save(first.encoder(), modelFile.get());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        if (results.collapsedRuns() == 0) {
            warnIfCrowded(results.embeddings(), terminal);
        }
        if (page.isPresent()) {
            page.get().write(results.report(), options.architecture().name(), options.threads());
        }
        new EmbeddingSummary(options.having(results.encoder().architecture()), results).print(arguments, terminal);
    }

    private void embedWithSaved(Arguments arguments, Terminal terminal) throws IOException {
        EmbeddingFile file = file(arguments)
                .orElseThrow(() -> new UsageException("--from needs --out, to name the file for the embeddings"));
        Shape shape = SavedModel.use(this, List.of(OUT), arguments, terminal, (model, graph, workers) -> {
            Embeddings sample = file.write(model, graph, workers);
            warnIfCrowded(sample, terminal);
            return new Shape(graph.nodeCount(), sample.dimension());
        });
        shape.print(arguments, terminal);
    }

    private static void warnIfCrowded(Embeddings embeddings, Terminal terminal) {
        if (embeddings.isCrowded()) {
            terminal.warn(
                    "many nodes have nearly equal vectors (cosines over " + Embeddings.NEARLY_EQUAL
                            + "), so the order of their nearest nodes says little; fastrp with a higher ownWeight keeps them apart");
        }
    }

    private record Shape(int nodes, int dimension) implements Summary {
        @Override
        public JsonObject json() {
            return new JsonObject().with("dimension", dimension).with("nodes", nodes);
        }

        @Override
        public Table table() {
            return new Table().row("nodes", nodes).row("dimension", dimension);
        }
    }

    /** Trains the runs under a progress bar, and warns if any collapsed. */
    static EmbeddingResults embed(
            Graph graph,
            TrainingOptions options,
            boolean probe,
            Terminal terminal,
            Consumer<EmbeddingResults> onFirstRun)
            throws IOException {
        EmbeddingResults results;
        try (ProgressBar progress = new ProgressBar(terminal, options)) {
            Experiment experiment = options.experiment(progress);
            results = probe ? experiment.embed(graph, onFirstRun) : experiment.embedWithoutProbe(graph, onFirstRun);
        }
        results.embeddings().notes().forEach(terminal::warn);
        if (results.collapsedRuns() > 0) {
            terminal.warn("the embeddings collapsed to nearly one point or line"
                    + (options.runs() > 1 ? " in " + results.collapsedRuns() + " of " + options.runs() + " runs" : "")
                    + ", so they say little about the nodes; check that the features vary, or lower learningRate");
        }
        return results;
    }

    private static Optional<EmbeddingFile> file(Arguments arguments) throws IOException {
        try {
            if (!arguments.has(OUT)) {
                return Optional.empty();
            }
            EmbeddingFile file = EmbeddingFile.at(Path.of(arguments.text(OUT)));
            if (file.ids().isPresent()) {
                arguments.files().writes(OUT, file.ids().get(), "written for the ids of " + OUT.name());
            }
            return Optional.of(file);
        } catch (IllegalArgumentException e) {
            throw new UsageException(OUT, e);
        }
    }
}
