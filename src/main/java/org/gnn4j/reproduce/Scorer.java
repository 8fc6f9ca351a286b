package org.gnn4j.reproduce;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gnn4j.experiment.Statistic;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.train.DivergedException;

/** Turns cells into scores on one graph. It makes only the runs that the journal lacks, so cells share equal runs. */
final class Scorer {

    private final String dataSet;
    private final Graph graph;
    private final RunKeys keys;
    private final Journal journal;
    private final long seed;
    private final int threads;
    private final Set<String> used = new HashSet<>();
    private int made;

    Scorer(String dataSet, Graph graph, Journal journal, long seed, int threads) {
        this.dataSet = dataSet;
        this.graph = graph;
        this.keys = new RunKeys(graph);
        this.journal = journal;
        this.seed = seed;
        this.threads = threads;
    }

    /** If one run fails the cell has no score, since the mean of the others would flatter the method. */
    Score score(PartPlan.Cell cell) throws IOException {
        Statistic value = Statistic.of(Double.NaN);
        Optional<String> failure = Optional.empty();
        try {
            value = measure(cell);
        } catch (DivergedException e) {
            failure = Optional.of("diverged");
        } catch (OutOfMemoryError e) {
            failure = Optional.of("out of memory");
        }
        Protocol protocol = cell.protocol();
        Map<String, String> settings = cell.measurement().settings();
        return new Score(
                dataSet, cell.method(), cell.step(), settings, protocol.split(), protocol.runs(), value, failure);
    }

    int runsMade() {
        return made;
    }

    int runsResumed() {
        return used.size() - made;
    }

    private Statistic measure(PartPlan.Cell cell) throws IOException {
        Protocol protocol = cell.protocol();
        List<Split> splits = protocol.plan().splits(graph, protocol.runs(), seed);
        double[] values = new double[splits.size()];
        for (int run = 0; run < values.length; run++) {
            String key = keys.of(cell.measurement(), splits.get(run), seed + run);
            if (journal.find(key, cell.figure()).isEmpty()) {
                journal.add(key, cell.measurement().take(graph, splits.get(run), seed + run, threads));
                made++;
            }
            used.add(key);
            values[run] = journal.find(key, cell.figure()).orElseThrow();
        }
        return Statistic.of(values);
    }
}
