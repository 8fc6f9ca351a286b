package org.gnn4j.train.loop;

import java.util.List;
import java.util.Map;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Parameter;

/**
 * A loss, and its gradient by each weight.
 *
 * @param terms the named parts of the loss
 * @param matrices one for each parameter
 */
public record Gradients(
        double loss, Map<String, Double> terms, List<Parameter> parameters, List<DenseMatrix> matrices) {}
