package org.gnn4j.train.batch;

import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.train.loop.Roles;

/** Says which nodes and edges each batch has. Any thread may ask, and the answer depends on the arguments alone. */
@FunctionalInterface
interface Batches {
    /** Some nodes by their roles, and a neighbourhood that starts with those whose outputs are read. */
    record Choice(Roles roles, Neighbourhood around) {}

    /** One batch of the pass over the graph that has this seed. */
    Choice training(long passSeed, int index);
}
