package org.gnn4j.train;

/**
 * The run that made a model. With the architecture's settings, it says how the model was trained.
 *
 * @param seed the trainer's
 * @param nodes how many the training graph had
 * @param edges how many the training graph had
 * @param epochs how many ran
 * @param keptEpoch the one whose weights the model has
 */
public record Provenance(long seed, int nodes, int edges, int epochs, int keptEpoch) {}
