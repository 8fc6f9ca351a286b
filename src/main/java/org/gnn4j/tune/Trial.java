package org.gnn4j.tune;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.model.Architecture;
import org.gnn4j.support.Enums;

/**
 * One training of a {@link Tuner}'s search.
 *
 * @param number from 1, in the order of the search
 * @param start the architecture that it descends from
 * @param architecture as it was trained: with the tuner's seed, a {@code Trainer} gives the same weights again
 * @param outcome how it ended
 * @param merit what trials are ranked by: the mean score within 20 epochs of the best one, less a tenth of the lowest
 *     validation loss. NaN where the outcome is {@link Outcome#TOO_COSTLY} or a failure
 * @param score the best epoch's {@linkplain org.gnn4j.train.Epoch#score score}; NaN likewise
 * @param epochs how many epochs ran
 * @param work what it took from the budget
 * @param failure the message of what it threw, if it diverged, ran out of memory or was refused
 */
public record Trial(
        int number,
        Architecture start,
        Architecture architecture,
        Outcome outcome,
        double merit,
        double score,
        int epochs,
        long work,
        Optional<String> failure) {

    /** How a trial ended. Only a finished one can win. */
    public enum Outcome {
        FINISHED,
        /** It trailed the leader by more than it was likely to make up. */
        DROPPED,
        /** The clock ran out. */
        OUT_OF_TIME,
        /** Its share of the budget would have paid for too few epochs. */
        TOO_COSTLY,
        DIVERGED,
        OUT_OF_MEMORY,
        /** Its settings do not fit this graph. */
        REFUSED;

        /** As in {@code too-costly}. */
        @Override
        public String toString() {
            return Enums.spelling(this);
        }
    }

    /** Whether this trial takes the lead from that one, which is null where none leads yet. */
    public boolean beats(Trial leader) {
        return outcome == Outcome.FINISHED && (leader == null || merit > leader.merit);
    }

    /** The settings that differ from those of {@link #start}, spelled as {@link Architecture#with} reads them. */
    public Map<String, String> changes() {
        Map<String, String> changes = new LinkedHashMap<>(architecture.settingsAsText());
        changes.entrySet().removeAll(start.settingsAsText().entrySet());
        return Collections.unmodifiableMap(changes);
    }
}
