package org.gnn4j.train;

import java.util.List;
import java.util.Optional;
import org.gnn4j.train.network.Network;

/** A model that was trained without labels, to {@linkplain #embed(org.gnn4j.graph.Graph) embed} nodes. */
public final class Encoder extends TrainedModel {
    Encoder(Network network, Optional<Provenance> provenance, List<String> notes) {
        super(network, provenance, notes);
    }
}
