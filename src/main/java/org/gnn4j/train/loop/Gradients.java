package org.gnn4j.train.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Parameter;

/**
 * A loss, and its gradient by each weight. Those of a graph are the sum of those of its batches, which depend on nothing
 * but the weights, the batch and a seed.
 *
 * @param terms the named parts of the loss
 * @param matrices one for each parameter
 */
public record Gradients(
        double loss, Map<String, Double> terms, List<Parameter> parameters, List<DenseMatrix> matrices) {
    /** A copy that outlasts the pass which gave these. */
    Gradients copy() {
        List<DenseMatrix> copies = new ArrayList<>();
        for (DenseMatrix matrix : matrices) {
            copies.add(matrix.copy());
        }
        return new Gradients(loss, terms, parameters, copies);
    }

    /** The sum, in these gradients' own matrices. */
    Gradients plus(Workers workers, Gradients other) {
        for (int i = 0; i < matrices.size(); i++) {
            Elementwise.combine(workers, 1, matrices.get(i), 1, other.matrices.get(i), matrices.get(i));
        }
        Map<String, Double> sums = new LinkedHashMap<>(terms);
        other.terms.forEach((name, value) -> sums.merge(name, value, Double::sum));
        return new Gradients(loss + other.loss, Collections.unmodifiableMap(sums), parameters, matrices);
    }
}
