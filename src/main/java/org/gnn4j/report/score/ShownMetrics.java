package org.gnn4j.report.score;

import java.util.List;
import java.util.Optional;
import org.gnn4j.model.Metric;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Metrics;

/** Which scores summaries and pages show. */
public final class ShownMetrics {
    /** Those that every classifier is shown with. */
    public static final List<Metric> USUAL = List.of(Metric.ACCURACY, Metric.MACRO_F1);

    public static final List<Metric> ALL =
            List.of(Metric.ACCURACY, Metric.MACRO_F1, Metric.ROC_AUC, Metric.AVERAGE_PRECISION);

    private ShownMetrics() {}

    /** The scores of a ranking are added where there are two classes, the classes were balanced, or one picked the epoch. */
    public static List<Metric> of(Classifier classifier) {
        int classes = classifier.classNames().size();
        return classes == 2 || classifier.threshold().isPresent() || !USUAL.contains(picking(classifier)) ? ALL : USUAL;
    }

    /** The one that picked the classifier's epoch. */
    public static Metric picking(Classifier classifier) {
        return classifier
                .architecture()
                .training()
                .metric()
                .picking(classifier.classNames().size(), classifier.threshold().isPresent());
    }

    /** That of an epoch's {@linkplain Epoch#score score}, which has one. */
    public static Metric picking(Epoch epoch) {
        String key = epoch.scores().keySet().iterator().next();
        return ALL.stream().filter(each -> each.key().equals(key)).findFirst().orElse(Metric.ACCURACY);
    }

    /** The name of the {@linkplain Metrics#positive positive class}, if there is one. */
    public static Optional<String> positiveClass(Metrics metrics, List<String> classNames) {
        return metrics.positive().stream().mapToObj(classNames::get).findFirst();
    }

    /** What stands over an epoch's score. Accuracy goes without saying. */
    public static String heading(Epoch epoch) {
        return heading(picking(epoch));
    }

    public static String heading(Metric metric) {
        return "validation"
                + (metric == Metric.ACCURACY ? "" : metric == Metric.AVERAGE_PRECISION ? " AP" : " " + metric.title());
    }
}
