package org.gnn4j.report.score;

import java.util.List;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Metrics;

/** A score of a classifier, as summaries and pages name it. */
public enum Metric {
    ACCURACY("accuracy", "accuracy"),
    MACRO_F1("macro-F1", "macroF1"),
    ROC_AUC("ROC-AUC", "rocAuc"),
    AVERAGE_PRECISION("average precision", "averagePrecision");

    /** Those that every classifier is shown with. */
    public static final List<Metric> USUAL = List.of(ACCURACY, MACRO_F1);

    /** Its name in a text. */
    public final String title;
    /** Its name in JSON. */
    public final String key;

    Metric(String title, String key) {
        this.title = title;
        this.key = key;
    }

    /** Those to show. The scores of a ranking are added where there are two classes, or the classes were balanced. */
    public static List<Metric> shownFor(int classes, boolean balanced) {
        return classes == 2 || balanced ? List.of(values()) : USUAL;
    }

    /** What stands over an epoch's {@linkplain Epoch#score score}, which has one. Accuracy goes without saying. */
    public static String heading(Epoch epoch) {
        String key = epoch.scores().keySet().iterator().next();
        return "validation" + (key.equals(ACCURACY.key) ? "" : " " + (key.equals(AVERAGE_PRECISION.key) ? "AP" : key));
    }

    /** Its name in JSON for one part of the split, as in {@code testMacroF1}. */
    public String key(String part) {
        return part + Character.toUpperCase(key.charAt(0)) + key.substring(1);
    }

    public double of(Metrics metrics) {
        return switch (this) {
            case ACCURACY -> metrics.accuracy();
            case MACRO_F1 -> metrics.macroF1();
            case ROC_AUC -> metrics.rocAuc();
            case AVERAGE_PRECISION -> metrics.averagePrecision();
        };
    }
}
