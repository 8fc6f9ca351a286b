package org.gnn4j.experiment;

import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.LinearProbe;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;

/**
 * Scores embeddings by how well a {@link LinearProbe} reads the graph's labels from them.
 *
 * <pre>{@code
 * double accuracy = Probe.fit(embeddings, split).test().accuracy();
 * }</pre>
 */
public final class Probe {
    /** The scales tried, of which validation picks one. Few labels want the stronger decay that short rows bring. */
    private static final double[] LENGTHS = {5, 1};

    private Probe() {}

    /** Fits the probe with seed 0, on all cores. */
    public static Training fit(Embeddings embeddings, Split split) {
        return fit(embeddings, split, Trainer.of(LinearProbe.defaults()));
    }

    /** Fits the probe with this trainer's seed, threads and listener, whatever its architecture. */
    public static Training fit(Embeddings embeddings, Split split, Trainer trainer) {
        return fit(embeddings.graph().withFeatures(embeddings.matrix()), split, trainer);
    }

    /** The graph's features are the embeddings. */
    static Training fit(Graph frozen, Split split, Trainer trainer) {
        Training best = null;
        for (double length : LENGTHS) {
            Training next = trainer.architecture(LinearProbe.defaults().with("length", length))
                    .fit(frozen, split);
            if (best == null || next.validation().accuracy() > best.validation().accuracy()) {
                best = next;
            }
        }
        return best;
    }

    /** Tells whether the graph has labels, of at least two classes, to probe with. */
    public static boolean isPossibleOn(Graph graph) {
        return graph.labelledCount() > 0 && graph.classNames().size() > 1;
    }
}
