package org.gnn4j.model;

import java.util.Map;
import org.gnn4j.autodiff.Tensor;

/** An architecture that learns without labels. Its {@link #forward} function gives the embedding. */
public interface SelfSupervised extends Architecture {
    /** Records what training minimises. */
    Loss loss(Context context);

    /** The most nodes that {@link #loss} takes at once. A larger graph is trained in batches. */
    default int mostNodes() {
        return Integer.MAX_VALUE;
    }

    /** For weights whose start depends on the data: by name, a 1 × 1 factor to apply before the first epoch. */
    default Map<String, Tensor> startingScales(Context context) {
        return Map.of();
    }
}
