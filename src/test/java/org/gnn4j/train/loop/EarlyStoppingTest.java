package org.gnn4j.train.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.gnn4j.model.Gcn;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EarlyStoppingTest {
    /** Each digit is one epoch's validation loss, or its accuracy in tenths. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            # rule,        patience, losses,  accuracies, epochs run, epoch kept
            best-loss,     2,        5434441, 1111999,    5,          3
            best-loss,     2,        5333111, 1111111,    4,          2
            best-loss,     0,        5199999, 1111111,    7,          2
            best-accuracy, 2,        1234567, 1232229,    5,          3
            best-accuracy, 2,        7654999, 1911111,    6,          2
            best-accuracy, 2,        5645555, 3333333,    5,          3
            rising-loss,   2,        9756811, 1911111,    5,          3
            rising-loss,   3,        1999111, 1112111,    4,          1
            rising-loss,   0,        2134567, 9111111,    7,          2
            """)
    void stopsAndKeepsByItsRule(String rule, int patience, String losses, String accuracies, int run, int kept) {
        EarlyStopping stopping = new EarlyStopping(
                Gcn.paper().with("stopping", rule).with("patience", patience).training(), 1, false, 0);

        int saved = 0;
        for (int i = 0; i < losses.length() && !stopping.shouldStop(); i++) {
            Scores scores = new Scores(losses.charAt(i) - '0', Map.of("accuracy", (accuracies.charAt(i) - '0') / 10.0));
            saved = stopping.isWorthSaving(scores) ? i + 1 : saved;
        }
        assertEquals(run, stopping.epochs());
        assertEquals(kept, stopping.bestEpoch());
        assertEquals(kept, saved);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 3", "0.8, 20"})
    void onALargeGraphAFallingLossCountsOnlyWhileTheScoreIsNoBetterThanGuessing(double guessingScore, int run) {
        EarlyStopping stopping =
                new EarlyStopping(Gcn.defaults().with("patience", 100).training(), 50, true, guessingScore);

        for (int i = 0; i < 20 && !stopping.shouldStop(); i++) {
            stopping.isWorthSaving(new Scores(20 - i, Map.of("accuracy", 0.8)));
        }
        assertEquals(run, stopping.epochs());
    }
}
