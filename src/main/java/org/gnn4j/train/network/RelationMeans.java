package org.gnn4j.train.network;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.graph.propagate.RelationBlock;
import org.gnn4j.model.RelationMean;

/** Records the products with each relation's mean. */
final class RelationMeans {
    private RelationMeans() {}

    static List<RelationMean> of(
            Neighbourhood around, KnownRelations known, Function<SparseOperator, Propagation> propagation) {
        List<String> names = known.names();
        if (known.equals(KnownRelations.PLAIN)) {
            return List.of(new OfAll(names.get(0), propagation.apply(around.mean(true))));
        }
        List<RelationBlock> blocks = around.blocks(known);
        return IntStream.range(0, names.size())
                .<RelationMean>mapToObj(slot -> new OfSome(names.get(slot), blocks.get(slot)))
                .toList();
    }

    private record OfAll(String name, Propagation mean) implements RelationMean {
        @Override
        public Tensor addTo(Tensor sum, Tensor x, Tensor weight) {
            return sum.plusProduct(mean.times(x), weight);
        }
    }

    private record OfSome(String name, RelationBlock mean) implements RelationMean {
        /** The weight goes to the side that has fewer rows. */
        @Override
        public Tensor addTo(Tensor sum, Tensor x, Tensor weight) {
            Tensor heard = x.rowsAt(mean.sources);
            return sum.plusAt(
                    mean.targets,
                    mean.sources.length < mean.targets.length
                            ? heard.times(weight).propagate(mean)
                            : heard.propagate(mean).times(weight));
        }
    }
}
