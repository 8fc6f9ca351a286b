package org.gnn4j.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.EncoderTraining;
import org.gnn4j.train.Trainer;

/** Trains encoders on one graph, a run at a time, and keeps their figures and the first one's training and embeddings. */
final class EmbeddingRuns {
    private final Trainer trainer;
    private final Graph graph;
    private final Consumer<EmbeddingResults> onFirstRun;
    private final List<EncoderRun> runs = new ArrayList<>();
    private final List<Run> trained = new ArrayList<>();
    private final List<Run> untrained = new ArrayList<>();
    private EncoderTraining firstTraining;

    /** Null once a probe has needed its memory. */
    private Embeddings first;

    EmbeddingRuns(Trainer trainer, Graph graph, Consumer<EmbeddingResults> onFirstRun) {
        this.trainer = trainer;
        this.graph = graph;
        this.onFirstRun = onFirstRun;
    }

    Embeddings train(long seed) {
        EncoderTraining training = trainer.seed(seed).fitEncoder(graph);
        Embeddings embeddings = embed(training);
        runs.add(EncoderRun.of(seed, training.epochs(), embeddings));
        if (firstTraining == null) {
            firstTraining = training;
            first = embeddings;
            onFirstRun.accept(results());
        }
        return embeddings;
    }

    void trainAndProbe(long seed, Split split) {
        ProbeSample sample = ProbeSample.of(graph, split, seed);
        trained.add(probe(seed, sample, train(seed)));
        if (trainer.architecture().training().epochs() == 0) {
            untrained.add(trained.get(trained.size() - 1));
            return;
        }
        first = null;
        Trainer idle = trainer.seed(seed)
                .architecture(firstTraining.encoder().architecture().with("epochs", 0));
        untrained.add(probe(seed, sample, embed(idle.fitEncoder(graph))));
    }

    EmbeddingResults results() {
        return new EmbeddingResults(
                firstTraining.encoder(),
                first == null ? embed(firstTraining) : first,
                runs,
                trained.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new EmbeddingResults.Probes(new Results(trained), new Results(untrained))),
                firstTraining.epochs());
    }

    private Embeddings embed(EncoderTraining training) {
        try (Workers workers = trainer.workers()) {
            return training.encoder().embed(graph, workers);
        }
    }

    private Run probe(long seed, ProbeSample sample, Embeddings embeddings) {
        Graph frozen = sample.graph().withFeatures(embeddings.matrix());
        return Run.of(
                seed,
                sample.split(),
                Probe.fit(frozen, sample.split(), Experiment.quiet(trainer).seed(seed)));
    }
}
