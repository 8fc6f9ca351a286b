package org.gnn4j.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Task;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.task.LabelCounts;

/**
 * What training a classifier gave.
 *
 * @param epochs every epoch that ran
 * @param bestEpoch the number of the epoch whose weights the classifier has
 * @param validation the classifier's score on the validation nodes
 * @param test its score on the test nodes, which is all that their labels were used for
 */
public record Training(Classifier classifier, List<Epoch> epochs, int bestEpoch, Metrics validation, Metrics test) {
    /** What to know of this run, a sentence each: that the model ignores the edges' weights, if it does. */
    public List<String> notes() {
        return classifier.trainingNotes;
    }

    /** Lets the task fit the head of a classifier that was trained on this split, and scores that. */
    public static Training of(Fitted raw, Task task, Graph graph, Split split, Workers workers) {
        return of(
                raw,
                task,
                graph,
                split,
                TrainedModel.finite(Inference.ofOutputs(raw.model().network).rows(graph, scored(split), workers)),
                workers);
    }

    /** The same, given the logits of the {@link #scored} nodes, which it overwrites. */
    static Training of(Fitted raw, Task task, Graph graph, Split split, DenseMatrix logits, Workers workers) {
        Fitted fitted = raw.withHeadFitted(
                task, split.validation(), () -> logits.rowRange(0, split.validation().length), workers);
        Classifier classifier = (Classifier) fitted.model();
        Tape tape = Tape.forInference(workers).once();
        DenseMatrix probabilities = logits;
        tape.forwardInBands(
                classifier.head().predictions(tape.constant(logits)),
                Inference.BAND_ROWS,
                (band, first) -> Elementwise.copy(workers, band, probabilities.rowRange(first, first + band.rows())));
        int[] validation = LabelCounts.labels(graph, split.validation()),
                test = LabelCounts.labels(graph, split.test());
        return new Training(
                classifier,
                fitted.epochs(),
                fitted.bestEpoch(),
                new Metrics(validation, probabilities, classifier.classes, workers),
                new Metrics(
                        test,
                        probabilities.rowRange(validation.length, probabilities.rows()),
                        classifier.classes,
                        workers));
    }

    /** The validation nodes, and then the test nodes. */
    static int[] scored(Split split) {
        return IntStream.concat(Arrays.stream(split.validation()), Arrays.stream(split.test()))
                .toArray();
    }

    @Override
    public String toString() {
        return new Fitted(classifier, epochs, bestEpoch) + "; test " + test;
    }
}
