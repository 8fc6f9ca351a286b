package org.gnn4j.model;

/** An architecture that learns without labels. Its {@link #forward} function gives the embedding. */
public interface SelfSupervised extends Architecture {
    /** Records what training minimises. */
    Loss loss(Context context);

    /** False if its weights are final before the first epoch. They are then set from the whole graph, never from a batch. */
    default boolean learns() {
        return true;
    }

    /** The most nodes that {@link #loss} takes at once. A larger graph is trained in batches. */
    default int mostNodes() {
        return Integer.MAX_VALUE;
    }
}
