package org.gnn4j.experiment;

import java.util.List;
import java.util.Optional;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;

/**
 * What {@link Experiment#embed} gave.
 *
 * @param encoder that of the first run
 * @param embeddings those of the first run
 * @param runs one or more runs, in order
 * @param probes the scores of the same runs; empty if they were not probed
 */
public record EmbeddingResults(Encoder encoder, Embeddings embeddings, List<EncoderRun> runs, Optional<Probes> probes) {
    /**
     * The linear probe's runs. The gap between the two is what training added.
     *
     * @param trained on each run's embeddings
     * @param untrained on those of the same encoder before its first epoch, with the same split
     */
    public record Probes(Results trained, Results untrained) {}

    /** Copies the runs. */
    public EmbeddingResults {
        runs = List.copyOf(runs);
    }

    /** Returns the median of the runs' {@link EncoderRun#epochMillis}. */
    public double epochMillis() {
        return Statistic.median(
                runs.stream().mapToDouble(EncoderRun::epochMillis).toArray());
    }

    /** Returns the number of runs whose embeddings collapsed. */
    public int collapsedRuns() {
        return (int) runs.stream().filter(EncoderRun::collapsed).count();
    }
}
