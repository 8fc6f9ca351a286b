package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.Buffers.Growth;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.support.Ranges;

/**
 * One operation's place on a tape, and its access to buffers while it runs. What it touches through {@link #input} and
 * {@link #output} on the way forward is kept for the way back.
 */
public final class Step {
    final Tape tape;
    final Operation operation;
    final int rows;
    final int columns;
    final boolean isConstant;

    /** The number in the whole graph of each row's node; null if the rows are not nodes. */
    int[] nodes;

    private volatile int[] rowNumbers;
    private final Step[] inputs;
    private final boolean hasGradient;
    private final int stream;

    // The plan, which holds from pass to pass.
    boolean isNeeded;
    boolean isOutput;
    private boolean outlivesPass;
    private int neededRows;
    private int readers;
    private final int[] inputRows;

    // The plan for a pass in bands.
    private boolean isReadWhole;
    private boolean isReadInBands;
    boolean isBanded;

    /** The row that the band under way starts at, and its height; 0 and the planned rows outside bands. */
    int firstRow;

    private int height;

    // One pass. The value goes back to the pool when the last hold on it ends.
    DenseMatrix value;
    DenseMatrix gradient;
    private int holds;
    private final boolean[] keepsInput;
    private boolean keepsOutput;

    Step(Tape tape, Operation operation, int rows, int columns, Step... inputs) {
        this(tape, operation, rows, columns, false, inputs);
    }

    private Step(Tape tape, Operation operation, int rows, int columns, boolean isVariable, Step... inputs) {
        boolean isRandom = operation != null && operation.isRandom();
        boolean varies = isVariable || isRandom, learns = isVariable && tape.keepsGradients;
        for (Step input : inputs) {
            varies |= !input.isConstant;
            learns |= input.hasGradient;
        }
        this.tape = tape;
        this.operation = operation;
        this.rows = rows;
        this.columns = columns;
        this.inputs = inputs;
        this.isConstant = !varies;
        this.hasGradient = learns;
        this.stream = isRandom ? tape.newStream() : -1;
        this.inputRows = new int[inputs.length];
        this.keepsInput = new boolean[inputs.length];
    }

    /** A step without an operation, whose value is the caller's matrix. */
    static Step leaf(Tape tape, DenseMatrix value, boolean isVariable) {
        Step leaf = new Step(tape, null, value.rows(), value.columns(), isVariable);
        leaf.value = value;
        return leaf;
    }

    /** The rows of an input that this step needs. Do not write to them. */
    public DenseMatrix input(int index) {
        if (hasGradient && !keepsInput[index] && gradient == null) {
            keepsInput[index] = true;
            inputs[index].holds++;
        }
        return peek(index);
    }

    /** The result: zeros to fill in on the way forward, and what was written on the way back. */
    public DenseMatrix output() {
        if (value == null && gradient == null) {
            fresh().clear();
        }
        keepOutput();
        return present(value);
    }

    /** The gradient of the loss with respect to the output. The operation may overwrite it. */
    public DenseMatrix outputGradient() {
        return gradient;
    }

    /** Whether a variable lies behind this input. */
    public boolean needsGradient(int index) {
        return inputs[index].hasGradient;
    }

    boolean hasGradientSoFar(int index) {
        return inputs[index].gradient != null;
    }

    /** The gradient with respect to an input. Add to it: other steps may have done so already. */
    public DenseMatrix inputGradient(int index) {
        return inputs[index].gradientSoFar().rowRange(0, inputRows[index]);
    }

    public Workers workers() {
        return tape.workers;
    }

    /** This step's seed: new for each pass, and the same forwards and backwards. */
    public long seed() {
        if (stream < 0) {
            throw new IllegalStateException("an operation that uses a seed must say so through isRandom()");
        }
        return tape.seed(stream);
    }

    /**
     * A random number from 0 up to 1 for one entry of the output. It follows the row's node and not its position, so a node
     * draws the same in the whole graph and in a batch. Needs {@link Operation#isRandom}.
     */
    public float random(int row, int column) {
        return Noise.uniform(Noise.key(seed(), nodes()[row], column));
    }

    /** An input, without keeping it for the backward pass. */
    DenseMatrix peek(int index) {
        DenseMatrix whole = present(inputs[index].value);
        if (!readsBandOf(index)) {
            return whole.rowRange(0, inputRows[index]);
        }
        return inputs[index].isBanded ? whole : whole.rowRange(firstRow, firstRow + height);
    }

    /** A single row stands for all. */
    private boolean readsBandOf(int index) {
        return isBanded && ((Banded) operation).readsOwnRows(index) && inputs[index].rows > 1;
    }

    /** An output of which the operation overwrites every float, padding included. */
    DenseMatrix fresh() {
        value = tape.pool.take(neededRows(), columns, isBanded ? Growth.NONE : growth());
        return value;
    }

    /** As {@link #fresh}, but in the buffer of the first input if nothing else needs that. Read the input first. */
    DenseMatrix overFirstInput() {
        if (!ownsFirstInput()) {
            return fresh();
        }
        Step input = inputs[0];
        value = input.value.rowRange(0, neededRows());
        input.value = null;
        return value;
    }

    /** As {@link #overFirstInput}, and holding that input's values. */
    DenseMatrix fromFirstInput() {
        boolean inPlace = ownsFirstInput();
        DenseMatrix first = peek(0), output = overFirstInput();
        if (!inPlace) {
            Elementwise.copy(workers(), first, output);
        }
        return output;
    }

    /** Whether nothing else needs the first input, so that it may be overwritten. */
    boolean ownsFirstInput() {
        return inputs[0].holds == 1 && inputs[0].isTransient();
    }

    void keepOutput() {
        if (hasGradient && !keepsOutput && gradient == null) {
            keepsOutput = true;
            holds++;
        }
    }

    /** A matrix with stale contents that lasts until this step ends, unless it is given as a gradient. */
    DenseMatrix scratch(int height, int width, Growth growth) {
        DenseMatrix matrix = tape.pool.take(height, width, growth);
        tape.lent.add(matrix);
        return matrix;
    }

    /** {@link #scratch} in the shape of an input's gradient. */
    DenseMatrix scratchFor(int index) {
        return scratch(inputRows[index], inputs[index].columns, inputs[index].growth());
    }

    /** Adds scratch or the output gradient to an input's gradient, without a copy if it is the first part. Do not use it after. */
    void giveGradient(int index, DenseMatrix part) {
        Step input = inputs[index];
        if (input.hasGradient && input.gradient == null && part.rows() == input.neededRows && tape.lent.remove(part)) {
            input.gradient = part;
        } else {
            addGradient(index, 1, part);
        }
    }

    /** Adds {@code factor·part} to an input's gradient. */
    void addGradient(int index, float factor, DenseMatrix part) {
        if (inputs[index].hasGradient) {
            inputs[index].addToGradient(factor, part);
        }
    }

    void addToGradient(float factor, DenseMatrix part) {
        if (gradient == null && part.rows() == neededRows) {
            gradient = tape.pool.take(neededRows, columns, growth());
            Elementwise.scale(workers(), factor, part, gradient);
        } else {
            DenseMatrix sum = gradientSoFar().rowRange(0, part.rows());
            Elementwise.combine(workers(), 1, sum, factor, part, sum);
        }
    }

    DenseMatrix gradientSoFar() {
        if (gradient == null) {
            gradient = tape.pool.take(neededRows, columns, growth());
            gradient.clear();
        }
        return gradient;
    }

    /** What keys each row's random draws: its node's number in the whole graph, or else its own number. */
    int[] nodes() {
        if (nodes != null) {
            return nodes;
        }
        int[] numbers = rowNumbers;
        if (numbers == null) {
            numbers = Ranges.upTo(rows);
            rowNumbers = numbers;
        }
        return numbers;
    }

    private Growth growth() {
        return nodes == null ? Growth.NONE : Growth.ROWS;
    }

    int inputRows(int index) {
        return inputRows[index];
    }

    /** How many rows to compute now. */
    int neededRows() {
        return isBanded ? height : neededRows;
    }

    int plannedRows() {
        return neededRows;
    }

    private static DenseMatrix present(DenseMatrix value) {
        if (value == null) {
            throw new IllegalStateException("backward can read only the inputs and output that forward touched");
        }
        return value;
    }

    void forgetPlan() {
        outlivesPass = false;
        release();
        isNeeded = false;
        isOutput = false;
        isReadWhole = false;
        isReadInBands = false;
        isBanded = false;
        firstRow = 0;
        readers = 0;
        neededRows = operation == null ? rows : 0;
    }

    void planAsOutput() {
        isOutput = true;
        planReader(rows, true);
    }

    void planInputs() {
        if (isNeeded && inputs.length > 0 && operation.rowsNeeded(0, neededRows) == Operation.ALL_ROWS) {
            neededRows = rows;
        }
        for (int i = 0; isNeeded && i < inputs.length; i++) {
            inputRows[i] = Math.min(inputs[i].rows, operation.rowsNeeded(i, neededRows));
            inputs[i].planReader(inputRows[i], !isConstant);
        }
    }

    /** Steps run in bands if only such steps read them, and those row by row. What they read of the others must last. */
    void planBands() {
        isBanded = isNeeded && !isReadWhole && operation instanceof Banded && !operation.isRandom();
        for (int i = 0; isNeeded && i < inputs.length; i++) {
            inputs[i].isReadWhole |= !readsBandOf(i);
            inputs[i].isReadInBands |= isBanded;
        }
        outlivesPass = isReadInBands && !isBanded;
    }

    void forwardBand(int from, int to) {
        firstRow = from;
        height = to - from;
        forward();
    }

    private void planReader(int rowsRead, boolean readsEveryPass) {
        isNeeded = true;
        readers++;
        neededRows = Math.max(neededRows, rowsRead);
        outlivesPass |= isConstant && readsEveryPass && tape.isReplayed;
    }

    void forward() {
        if (operation == null) {
            return;
        }
        holds = readers;
        operation.forward(this);
        if (value == null) {
            throw new IllegalStateException(operation.getClass().getName() + " did not write its output");
        }
        tape.takeBackLent();
        for (Step input : inputs) {
            input.endHold();
        }
    }

    void backward() {
        if (operation == null || !isNeeded || !hasGradient) {
            return;
        }
        if (gradient != null) {
            tape.lent.add(gradient);
            operation.backward(this);
            tape.takeBackLent();
            gradient = null;
        }
        for (int i = 0; i < inputs.length; i++) {
            if (keepsInput[i]) {
                inputs[i].endHold();
            }
        }
        if (keepsOutput) {
            endHold();
        }
    }

    void release() {
        releaseValue();
        if (gradient != null) {
            tape.lent.remove(gradient);
            tape.pool.give(gradient);
            gradient = null;
        }
        Arrays.fill(keepsInput, false);
        keepsOutput = false;
    }

    private void endHold() {
        if (--holds == 0) {
            releaseValue();
        }
    }

    private void releaseValue() {
        if (value != null && isTransient()) {
            tape.pool.give(value);
            value = null;
        }
    }

    private boolean isTransient() {
        return operation != null && !outlivesPass;
    }
}
