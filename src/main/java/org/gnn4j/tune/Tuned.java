package org.gnn4j.tune;

import java.util.List;
import org.gnn4j.train.Fitted;

/**
 * What a search on any task found.
 *
 * @param leaderboard every trial: the finished ones by merit, and then the others
 * @param winner what the first of them gave
 * @param cutShort whether the clock stopped the search before its work was done. Another run may then choose otherwise
 */
public record Tuned(List<Trial> leaderboard, Fitted winner, boolean cutShort) {
    @Override
    public String toString() {
        return winner + ", the best of " + leaderboard.size() + " trials";
    }
}
