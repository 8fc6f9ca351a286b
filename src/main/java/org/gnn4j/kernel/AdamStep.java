package org.gnn4j.kernel;

/**
 * The numbers of one Adam update: {@code g += decay·w}, then {@code w -= rate·m / (sqrt(v) + epsilon)}.
 *
 * @param rate the learning rate, with both bias corrections folded in
 * @param epsilon with the second moment's bias correction folded in
 */
public record AdamStep(float rate, float epsilon, float decay) {
    static final float MEAN_MEMORY = 0.9f;
    static final float SQUARE_MEMORY = 0.999f;

    /**
     * Adding this and taking it away again rounds what is under 1e-16 to zero. Java cannot flush denormals, and the
     * moments of an unused weight decay into them, where many CPUs are a hundred times slower.
     */
    static final float FLUSH = 1e-9f;

    /** Keeps the second moment above the denormals, far below what {@code epsilon} lets one notice. */
    static final float SQUARE_FLOOR = 1e-30f;

    /** The update of this number, from 1, at a learning rate of 1 and without decay. */
    public static AdamStep numbered(int step) {
        double meanCorrection = 1 - StrictMath.pow(MEAN_MEMORY, step);
        double deviationCorrection = Math.sqrt(1 - StrictMath.pow(SQUARE_MEMORY, step));
        return new AdamStep((float) (deviationCorrection / meanCorrection), (float) (1e-8 * deviationCorrection), 0);
    }

    public AdamStep with(double learningRate, double weightDecay) {
        return new AdamStep((float) (rate * learningRate), epsilon, (float) weightDecay);
    }
}
