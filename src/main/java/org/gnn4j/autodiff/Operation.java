package org.gnn4j.autodiff;

/**
 * A differentiable step. Put one on a tape with {@link Tape#apply}, and test it with {@link GradientCheck}.
 *
 * <p>An operation that overrides {@link #rowsNeeded} for its first input may be asked for only the first rows of its output. Size
 * every loop by the matrices that the step gives.
 */
public interface Operation {
    /** What {@link #rowsNeeded} answers when any output row may depend on any input row. */
    int ALL_ROWS = Integer.MAX_VALUE;

    /** Reads {@link Step#input} and writes {@link Step#output}. */
    void forward(Step step);

    /** Reads {@link Step#outputGradient} and adds to the {@link Step#inputGradient} of each input that needs one. */
    void backward(Step step);

    /** How many leading rows of an input the first {@code outputRows} rows of the output depend on. */
    default int rowsNeeded(int input, int outputRows) {
        return ALL_ROWS;
    }

    /** Whether this operation uses {@link Step#seed}. What is not random and depends on no variable is computed once. */
    default boolean isRandom() {
        return false;
    }
}
