package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.task.LabelCounts;

/** What a reader must know of the labels and the model to judge the scores. Each note is about the first run that calls for it. */
final class TrainingNotes {
    private static final int MOST_NAMES = 5;

    private TrainingNotes() {}

    static List<String> of(Graph graph, Results results) {
        List<String> absent = List.of(), balanced = List.of();
        for (Run run : results.runs()) {
            String where = results.runs().size() > 1 ? "with seed " + run.seed() + ", " : "";
            LabelCounts training = LabelCounts.of(graph, run.split().train());
            if (absent.isEmpty() && !training.absent().isEmpty()) {
                absent = List.of(where + absent(graph, training.absent()));
            }
            if (balanced.isEmpty() && run.threshold().isPresent()) {
                balanced = List.of(where + balanced(graph, training, run));
            }
        }
        List<String> notes = new ArrayList<>(absent);
        notes.addAll(balanced);
        results.classifier().ifPresent(classifier -> notes.addAll(classifier.notes(graph)));
        return notes;
    }

    private static String absent(Graph graph, List<Integer> absent) {
        String names = absent.stream()
                .limit(MOST_NAMES)
                .map(graph.classNames()::get)
                .collect(Collectors.joining(", ", "", absent.size() > MOST_NAMES ? ", ..." : ""));
        return absent.size() + " of " + graph.classNames().size() + " classes " + (absent.size() == 1 ? "has" : "have")
                + " no training node and cannot be learned: " + names;
    }

    private static String balanced(Graph graph, LabelCounts training, Run run) {
        int common = training.commonest();
        int rare = run.validation().count()
                - LabelCounts.of(graph, run.split().validation()).count(common);
        return "class '" + graph.classNames().get(common) + "' has " + Text.fixed(100 * training.share(common), 1)
                + "% of the training labels, so the classes were weighted and "
                + (rare > 0
                        ? "a threshold was chosen on the validation nodes, " + rare + " of them in other classes"
                        : "the threshold is untuned: no validation node is in another class")
                + "; --set balance=off trains for accuracy instead";
    }
}
