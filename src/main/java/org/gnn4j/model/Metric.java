package org.gnn4j.model;

/** A score of a classifier. Higher is better. */
public enum Metric {
    /** Average precision where classes are balanced, ROC-AUC for two classes, and else accuracy. */
    AUTO("auto", "auto"),
    /** Where classes are {@linkplain TrainingSettings.Balance balanced}, average precision picks the epoch in its place. */
    ACCURACY("accuracy", "accuracy"),
    MACRO_F1("macro-F1", "macroF1"),
    ROC_AUC("ROC-AUC", "rocAuc"),
    AVERAGE_PRECISION("average precision", "averagePrecision");

    private final String title;
    private final String key;

    Metric(String title, String key) {
        this.title = title;
        this.key = key;
    }

    /** Its name in a text. */
    public String title() {
        return title;
    }

    /** Its name in JSON, and among an epoch's scores. */
    public String key() {
        return key;
    }

    /** Its name in JSON for one part of the split, as in {@code testMacroF1}. */
    public String key(String part) {
        return part + Character.toUpperCase(key.charAt(0)) + key.substring(1);
    }

    /** The one that picks the epoch, where this one is asked for. */
    public Metric picking(int classes, boolean balanced) {
        if (this != AUTO && this != ACCURACY) {
            return this;
        }
        return balanced ? AVERAGE_PRECISION : this == AUTO && classes == 2 ? ROC_AUC : ACCURACY;
    }
}
