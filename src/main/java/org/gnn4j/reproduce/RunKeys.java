package org.gnn4j.reproduce;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.inspect.Fingerprint;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.support.Version1;

/** Names each run on one graph by a hash of all that decides its result. The thread count decides nothing. */
final class RunKeys {
    /** The last release that changed what a run computes. Raising it has every journal's runs made again. */
    private static final String COMPUTATION = "0.1.0";

    /** Another vector width adds in another order. */
    private static final String PLATFORM = COMPUTATION + " " + Runtime.version().feature() + " " + Workers.kernels();

    private final long graphHash;

    RunKeys(Graph graph) {
        long unlabelled = Fingerprint.of(graph, FeatureEncoding.fit(graph, FeatureScaling.NONE));
        int[] shape = {graph.features().columns(), graph.classNames().size()};
        graphHash = extend(unlabelled, shape, graph.labels());
    }

    String of(Measurement measurement, Split split, long seed) {
        Map<String, String> settings = new LinkedHashMap<>(measurement.settings());
        settings.entrySet().removeAll(Version1.SETTINGS.entrySet());
        String run = List.of(PLATFORM, measurement.name(), settings, seed).toString();
        return HexFormat.of()
                .toHexDigits(extend(graphHash, run.chars().toArray(), split.train(), split.validation(), split.test()));
    }

    private static long extend(long start, int[]... lists) {
        long hash = start;
        for (int[] list : lists) {
            hash = Noise.key(hash, list.length);
            for (int value : list) {
                hash = Noise.key(hash, value);
            }
        }
        return hash;
    }
}
