package org.gnn4j.reproduce;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.SelfSupervised;

/** What one part of a paper is to measure on one data set. The paper fills it in before any graph is read. */
final class PartPlan {
    /**
     * One score to measure.
     *
     * @param figure which of the measurement's figures it is
     */
    record Cell(String method, OptionalDouble step, Protocol protocol, Measurement measurement, String figure) {}

    final Paper.Part part;
    final String dataSet;
    final DataSets data;
    final List<Cell> cells = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    private final Limits limits;

    private Protocol protocol;

    PartPlan(Paper.Part part, String dataSet, Limits limits, DataSets data) {
        this.part = part;
        this.dataSet = dataSet;
        this.limits = limits;
        this.data = data;
    }

    List<Integer> depths() {
        return limits.depths();
    }

    /** Applies to the cells that follow. */
    void use(Protocol papers) {
        protocol = limits.runs() == 0 ? papers : new Protocol(papers.split(), papers.plan(), limits.runs());
    }

    void note(String text) {
        notes.add(text);
    }

    /** The test accuracy of a classifier, or of the probe on an encoder. */
    void accuracy(String method, Architecture model) {
        add(method, OptionalDouble.empty(), accuracyOf(model), Measurement.TEST);
    }

    void accuracy(String method, double step, Architecture model) {
        add(method, OptionalDouble.of(step), accuracyOf(model), Measurement.TEST);
    }

    void labelPropagation(OptionalDouble step) {
        add("label-propagation", step, new Measurement.Propagated(), Measurement.TEST);
    }

    void probeCurve(String method, Architecture encoder) {
        for (int epoch : Measurement.Probed.EPOCHS) {
            add(method, OptionalDouble.of(epoch), accuracyOf(encoder), Measurement.Probed.testAfter(epoch));
        }
    }

    void peakMemory(String method, Architecture encoder) {
        add(method, OptionalDouble.empty(), new PeakMemory(limits.applyTo(encoder)), PeakMemory.MEBIBYTES);
    }

    private Measurement accuracyOf(Architecture model) {
        Architecture limited = limits.applyTo(model);
        return model instanceof SelfSupervised ? new Measurement.Probed(limited) : new Measurement.Trained(limited);
    }

    private void add(String method, OptionalDouble step, Measurement measurement, String figure) {
        cells.add(new Cell(method, step, protocol, measurement, figure));
    }
}
