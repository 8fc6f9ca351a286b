package org.gnn4j.train;

import java.util.List;
import java.util.function.Supplier;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Task;

/**
 * What training on any task gave.
 *
 * @param epochs every epoch that ran
 * @param bestEpoch the number of the one whose weights the model has
 */
public record Fitted(TrainedModel model, List<Epoch> epochs, int bestEpoch) {
    /** This with the head that the task fits to these validation nodes, if there are any. */
    Fitted withHeadFitted(Task task, int[] validation, Supplier<DenseMatrix> outputs, Workers workers) {
        return validation.length == 0
                ? this
                : new Fitted(model.withHead(task.fitted(outputs, validation, workers)), epochs, bestEpoch);
    }

    @Override
    public String toString() {
        return model + ", from epoch " + bestEpoch + " of " + epochs.size();
    }
}
