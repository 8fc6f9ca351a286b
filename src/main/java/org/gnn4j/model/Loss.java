package org.gnn4j.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.autodiff.Tensor;

/**
 * What training minimises.
 *
 * @param total 1 × 1
 * @param terms parts of it to report for each epoch, each 1 × 1
 */
public record Loss(Tensor total, Map<String, Tensor> terms) {
    /** The total, and then the terms: the outputs of a forward pass. */
    public Tensor[] tensors() {
        List<Tensor> tensors = new ArrayList<>(List.of(total));
        tensors.addAll(terms.values());
        return tensors.toArray(new Tensor[0]);
    }

    /** The terms in the last forward pass. */
    public Map<String, Double> termValues() {
        Map<String, Double> values = new LinkedHashMap<>();
        for (Map.Entry<String, Tensor> term : terms.entrySet()) {
            values.put(term.getKey(), (double) term.getValue().value().get(0, 0));
        }
        return Collections.unmodifiableMap(values);
    }
}
