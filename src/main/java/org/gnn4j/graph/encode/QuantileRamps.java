package org.gnn4j.graph.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.support.Ranges;
import org.gnn4j.support.Snapshot;

/**
 * Spreads each feature over ramps, each of which rises from one of its quantiles to the next, so that one layer can bend it any way:
 * Gorishniy and others, <i>On Embeddings for Numerical Features in Tabular Deep Learning</i>.
 *
 * @param scaling standardises the ramps
 */
public record QuantileRamps(List<Ramp> ramps, MatrixScaling scaling) {
    /** More features, or more nodes times features, are left as they are. */
    private static final int MOST_FEATURES = 64;

    private static final long MOST_VALUES = 1 << 22;

    private static final int STEPS = 16;

    /** 0 up to {@code from}, and 1 from {@code to} on. */
    public record Ramp(int feature, float from, float to) {}

    public static boolean suit(int nodes, int features) {
        return features <= MOST_FEATURES && (long) nodes * features <= MOST_VALUES;
    }

    /** Null if no feature varies. */
    public static QuantileRamps fit(Matrix x) {
        List<Ramp> ramps = new ArrayList<>();
        float[] sorted = new float[x.rows()];
        for (int feature = 0; feature < x.columns(); feature++) {
            for (int row = 0; row < sorted.length; row++) {
                sorted[row] = x.get(row, feature);
            }
            Arrays.sort(sorted);
            for (int step = 0; step < STEPS; step++) {
                float from = sorted[(int) ((sorted.length - 1L) * step / STEPS)],
                        to = sorted[(int) ((sorted.length - 1L) * (step + 1) / STEPS)];
                if (from < to) {
                    ramps.add(new Ramp(feature, from, to));
                }
            }
        }
        return ramps.isEmpty()
                ? null
                : new QuantileRamps(
                        List.copyOf(ramps), MatrixScaling.fit(heights(ramps, x), MatrixScaling.Rule.STANDARDISE));
    }

    public Matrix apply(Matrix x) {
        return scaling.apply(heights(ramps, x), Ranges.upTo(x.rows()));
    }

    private static DenseMatrix heights(List<Ramp> ramps, Matrix x) {
        DenseMatrix heights = DenseMatrix.zeros(x.rows(), ramps.size());
        float[] given = new float[x.columns()];
        for (int row = 0; row < x.rows(); row++) {
            x.copyRow(row, given, 0);
            for (int i = 0; i < ramps.size(); i++) {
                Ramp ramp = ramps.get(i);
                heights.set(
                        row, i, Math.max(0, Math.min(1, (given[ramp.feature] - ramp.from) / (ramp.to - ramp.from))));
            }
        }
        return heights;
    }

    public Snapshot snapshot() {
        return new Snapshot()
                .put("scaling", EncodingSnapshots.of(scaling))
                .put(
                        "ramps",
                        ramps.stream()
                                .map(ramp -> new Snapshot()
                                        .put("feature", ramp.feature)
                                        .put("from", ramp.from)
                                        .put("to", ramp.to))
                                .toList());
    }

    /** The ramps of a {@link #snapshot}, on this many features. */
    public static QuantileRamps restore(Snapshot saved, int features) {
        List<Ramp> ramps = saved.parts("ramps").stream()
                .map(ramp -> new Ramp(ramp.count("feature"), (float) ramp.number("from"), (float) ramp.number("to")))
                .toList();
        MatrixScaling scaling = EncodingSnapshots.scaling(saved.part("scaling"));
        if (ramps.size() != scaling.width()
                || ramps.stream().anyMatch(ramp -> ramp.feature >= features || ramp.from >= ramp.to)) {
            throw saved.refusal("ramps", scaling.width() + " that rise, on " + features + " features");
        }
        return new QuantileRamps(ramps, scaling);
    }
}
