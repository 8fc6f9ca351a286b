package org.gnn4j.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.inspect.Fingerprint;
import org.gnn4j.kernel.Noise;
import org.gnn4j.model.Architecture;
import org.gnn4j.support.Version1;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.Loop;
import org.gnn4j.train.network.Network;

/** Resumes one run from a store, and saves it there as often as that is cheap. */
final class Checkpointing {
    private static final long LEAST_PAUSE_NANOS = 1_000_000_000;

    /** Training goes on this many times as long as the last save took. */
    private static final int PAUSE_FACTOR = 20;

    /** The key that a run of version 1 lacks. */
    static final String RULES = "rules";

    private final Checkpoint.Store store;
    private final Map<String, String> run = new LinkedHashMap<>();
    private long nextSave = System.nanoTime();

    Checkpointing(Checkpoint.Store store, Job job, long seed) {
        Network network = job.network();
        Graph graph = job.graph();
        this.store = store;
        long data = Fingerprint.of(graph, network.encoding);
        for (int node = 0; node < graph.nodeCount(); node++) {
            data = Noise.key(data, job.task().signature(node));
        }
        run.put("model", network.architecture.name());
        network.architecture.settings().forEach((name, value) -> {
            if (value instanceof Collection<?>
                    || (value != null && value.getClass().isArray())) {
                run.put(name, Arrays.deepToString(new Object[] {value}));
            }
        });
        run.putAll(network.architecture.settingsAsText());
        // More epochs only add to a run.
        run.remove("epochs");
        run.put("seed", Long.toString(seed));
        run.put("the hash of the graph and its split", Long.toHexString(data));
        if (!network.encoding.isVersion1()) {
            run.put(RULES, "2");
        }
    }

    /** The store's checkpoint, or null. */
    static Checkpoint latest(Checkpoint.Store store) {
        try {
            return store.latest().orElse(null);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The graph as the saved run read it, so that a run of version 1 ends as it began. */
    static Graph asStarted(Checkpoint saved, Graph graph) {
        return saved.isVersion1() ? graph.asVersion1() : graph;
    }

    /** The same for the settings that the saved run did not know. */
    static Architecture asStarted(Checkpoint saved, Architecture asked) {
        Map<String, String> lacked = Version1.lackedBy(Map.of(), asked.settings());
        return !saved.isVersion1() || lacked.isEmpty() ? asked : asked.with(lacked);
    }

    /** Refuses a checkpoint of another run. With 0 batches, any number will do. */
    void requireSameRun(Checkpoint saved, int batches, int mostEpochs) {
        run.forEach((name, value) -> requireSame(name, saved.run().getOrDefault(name, value), value));
        requireSame("batches", saved.batches(), batches > 0 ? batches : saved.batches());
        if (saved.epochs().size() > mostEpochs) {
            throw new IllegalArgumentException(
                    "the checkpoint has " + saved.epochs().size() + " epochs, but only " + mostEpochs
                            + " are asked for; allow as many, or start a new checkpoint");
        }
    }

    private static void requireSame(String name, Object there, Object here) {
        if (!there.equals(here)) {
            throw new IllegalArgumentException("the checkpoint is of another run: there " + name + " is " + there
                    + ", and here " + here + "; repeat that run, or start a new checkpoint");
        }
    }

    void afterEpoch(Loop loop, List<Epoch> epochs, int batches, boolean isLast) {
        long start = System.nanoTime();
        if (start - nextSave < 0 && !isLast) {
            return;
        }
        try {
            store.save(new Checkpoint(Collections.unmodifiableMap(run), batches, List.copyOf(epochs), loop.state()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        long end = System.nanoTime();
        nextSave = end + Math.max(LEAST_PAUSE_NANOS, PAUSE_FACTOR * (end - start));
    }
}
