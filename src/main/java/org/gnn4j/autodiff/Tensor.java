package org.gnn4j.autodiff;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.gnn4j.matrix.DenseMatrix;

/** A matrix that a tape will compute. Its methods record operations; {@link Tape#forward} runs them. */
public final class Tensor {
    /** Cosines span 2, so below this the exponents of {@link #contrast} would span more than the 40 that it computes. */
    public static final double LEAST_TEMPERATURE = 0.05;

    final Step step;

    Tensor(Step step) {
        this.step = step;
    }

    public int rows() {
        return step.rows;
    }

    public int columns() {
        return step.columns;
    }

    public Tape tape() {
        return step.tape;
    }

    /** Whether this is a sparse input, so that a product with it costs only its non-zeros. */
    public boolean isSparse() {
        return step.operation instanceof SparseInput || step.operation instanceof SparseVariable;
    }

    /** Whether this is the same in each of many passes, so that the tape computes it, and what follows from it alone, once. */
    public boolean isComputedOnce() {
        return step.isConstant && tape().isReplayed;
    }

    /** The value in the last forward pass, of which this was an output. The next pass reuses the matrix. */
    public DenseMatrix value() {
        if (step.value == null || !(step.isOutput || step.operation == null)) {
            throw new IllegalStateException("this tensor has no value: pass it to Tape.forward as an output first");
        }
        return step.value;
    }

    /** Runs a forward pass with seed 0 for this tensor alone, and returns its {@link #value}. */
    public DenseMatrix compute() {
        tape().forward(0, this);
        return value();
    }

    /** The gradient of this variable in the last backward pass. The next pass reuses the matrix. */
    public DenseMatrix gradient() {
        if (step.operation instanceof SparseVariable sparse) {
            return sparse.entries().gradient();
        }
        if (step.operation != null || step.isConstant || !tape().keepsGradients) {
            throw new IllegalStateException("only a variable on a training tape keeps its gradient");
        }
        return step.gradientSoFar();
    }

    /** The matrix product. */
    public Tensor times(Tensor right) {
        require(right.rows() == columns(), "multiply", right);
        if (step.operation instanceof SparseInput sparse && sparse.beatsDense(right.columns())) {
            // The way back keeps the transpose, and under dropout a key for each entry of both.
            tape().pool.note(0, !tape().keepsGradients ? 0 : sparse.dropout() > 0 ? 2 : 1);
            Tensor product = ofSameNodes(tape().apply(new SparseInputProduct(sparse), rows(), right.columns(), right));
            return sparse.dropRows() == null ? product : product.apply(sparse.dropRows());
        }
        if (step.operation instanceof SourcedInput sourced && !right.step.isConstant) {
            return ofSameNodes(tape().apply(new SourcedProduct(sourced, step), rows(), right.columns(), right));
        }
        if (step.operation instanceof SparseVariable sparse) {
            return sparse.times(right);
        }
        return tape().apply(new Product(), rows(), right.columns(), this, right);
    }

    /** This tensor scaled by a number. */
    public Tensor times(double factor) {
        return apply(new Scale((float) factor));
    }

    /** {@code operator·this}. */
    public Tensor propagate(SparseOperator operator) {
        Optional<SparseOperator.Scaled> scaled = operator.scaled();
        if (scaled.isEmpty()) {
            return tape().apply(new Propagate(operator), operator.rowsFor(rows()), columns(), this);
        }
        Tensor x = scaled.get().right() == null
                ? this
                : apply(new ScaleRows(scaled.get().right()));
        return x.apply(new PropagateScaled(operator, scaled.get()));
    }

    /** {@code propagate(operator).times(weight).relu()} in one step, which keeps only its input and its output. */
    public Tensor convolve(SparseOperator operator, Tensor weight) {
        require(weight.rows() == columns(), "multiply", weight);
        if (operator.scaled().isPresent() && !tape().keepsGradients) {
            // The fused step would need a value for each entry.
            return propagate(operator).times(weight).relu();
        }
        return tape().apply(new Convolve(operator), rows(), weight.columns(), this, weight);
    }

    /**
     * Graph attention with a head for each row of {@code a}, and an equal block of this tensor's columns for each head.
     * Row {@code i} of a block {@code Z} becomes {@code Σj α(i,j) Z(j)}, where {@code α(i,·)} is the softmax of
     * {@code leakyRelu(a · [Z(i) ‖ Z(j)])}.
     *
     * @param edges its entries are the pairs {@code (i, j)}, whatever their values; it must not be random
     * @param dropout the rate on α, on a training tape
     */
    public Tensor attend(SparseOperator edges, Tensor a, double negativeSlope, double dropout) {
        require(a.columns() % 2 == 0 && a.rows() * a.columns() == 2 * columns(), "attend with", a);
        if (edges.isRandom()) {
            throw new IllegalArgumentException("attention needs the same edges in every pass; use its dropout instead");
        }
        Attention attention =
                new Attention(edges, a.rows(), a.columns() / 2, (float) negativeSlope, whenTraining(dropout));
        tape().pool.note(attention.bytesPerEntry(tape().isTraining()), 0);
        return apply(attention, a);
    }

    /** The sum. A tensor of one row, such as a bias, is added to every row. */
    public Tensor plus(Tensor other) {
        return apply(new Add(1, repeats(other, "add")), other);
    }

    /** Adds a number to each entry. */
    public Tensor plus(double number) {
        return plus(filled(1, columns(), (float) number));
    }

    /** The difference. A tensor of one row is taken from every row. */
    public Tensor minus(Tensor other) {
        return apply(new Add(-1, repeats(other, "subtract")), other);
    }

    /** {@code plus(left.times(right))}, in one step where {@code left} is dense. */
    public Tensor plusProduct(Tensor left, Tensor right) {
        require(left.rows() == rows() && right.columns() == columns(), "add a product to", left);
        left.require(right.rows() == left.columns(), "multiply", right);
        return left.isSparse() || left.step.operation instanceof SourcedInput
                ? plus(left.times(right))
                : apply(new AddProduct(), left, right);
    }

    /** This tensor with the rows of another added to these of its own, which ascend. */
    public Tensor plusAt(int[] ascending, Tensor other) {
        require(other.rows() == ascending.length && other.columns() == columns(), "add", other);
        return apply(new AddAt(checkedRows(ascending)), other);
    }

    /** {@code this + factor·other}, for a 1 × 1 factor. */
    public Tensor plusScaled(Tensor factor, Tensor other) {
        require(factor.rows() == 1 && factor.columns() == 1, "scale", factor);
        require(!repeats(other, "add"), "add", other);
        return apply(new AddScaled(), factor, other);
    }

    /** The product entry by entry. A tensor of one row multiplies every row. */
    public Tensor hadamard(Tensor other) {
        return apply(new Hadamard(repeats(other, "multiply the entries of")), other);
    }

    public Tensor relu() {
        return apply(new Relu(0));
    }

    /** Each entry {@code x} where it is positive, else {@code e^x - 1}. */
    public Tensor elu() {
        return apply(new Elu());
    }

    /** {@code relu().dropout(rate)} in one step, which keeps one matrix for the backward pass instead of two. */
    public Tensor reluDropout(double rate) {
        return apply(new Relu(whenTraining(rate)));
    }

    /** On a training tape, zeroes entries with probability {@code rate} and scales the rest to keep the mean. */
    public Tensor dropout(double rate) {
        if (whenTraining(rate) == 0) {
            return this;
        }
        if (step.operation instanceof SparseInput sparse && sparse.dropout() == 0) {
            return replacedBy(new SparseInput(sparse.matrix(), rate, tape().newStream(), sparse.dropRows()));
        }
        if (step.operation instanceof SourcedInput sourced && sourced.dropout() == 0) {
            return replacedBy(new SourcedInput(sourced.source(), rate));
        }
        return apply(new Dropout(rate));
    }

    /** On a training tape, zeroes whole rows with probability {@code rate} and scales the rest to keep the mean. */
    public Tensor dropRows(double rate) {
        if (whenTraining(rate) == 0) {
            return this;
        }
        DropRows dropRows = new DropRows((float) rate, tape().newStream());
        if (step.operation instanceof SparseInput sparse && sparse.dropRows() == null) {
            return replacedBy(new SparseInput(sparse.matrix(), sparse.dropout(), sparse.stream(), dropRows));
        }
        return apply(dropRows);
    }

    private Tensor ofSameNodes(Tensor other) {
        other.step.nodes = step.nodes;
        return other;
    }

    private Tensor replacedBy(Operation input) {
        return tape().record(new Step(tape(), input, rows(), columns()), step.nodes);
    }

    /** On a training tape, zeroes whole rows with probability {@code rate}, without rescaling the others. */
    public Tensor maskRows(double rate) {
        return whenTraining(rate) == 0 ? this : apply(new MaskRows((float) rate));
    }

    /** Each entry to a power. A result under 1e-20 becomes 0, since products with it would be denormal and slow. */
    public Tensor pow(double exponent) {
        return map(x -> flushed(Math.pow(x, exponent)), x -> exponent == 0 ? 0 : exponent * Math.pow(x, exponent - 1));
    }

    private static double flushed(double value) {
        return Math.abs(value) < 1e-20 ? 0 : value;
    }

    /** Any function of each entry, given with its derivative. It is not vectorised. */
    public Tensor map(DoubleUnaryOperator function, DoubleUnaryOperator derivative) {
        return apply(new Pointwise(function, derivative));
    }

    /** The first rows. Rows that nothing else reads are then never computed. */
    public Tensor firstRows(int count) {
        if (count < 0 || count > rows()) {
            throw new IllegalArgumentException("cannot take " + count + " rows of " + this);
        }
        return ofSameNodes(tape().apply(new Scale(1), count, columns(), this));
    }

    /** The rows from this one on. */
    public Tensor rowsFrom(int first) {
        if (first < 0 || first > rows()) {
            throw new IllegalArgumentException("cannot take the rows from " + first + " of " + this);
        }
        if (first == 0) {
            return this;
        }
        Tensor rest = tape().apply(new RowRange(first), rows() - first, columns(), this);
        rest.step.nodes = step.nodes == null ? null : Arrays.copyOfRange(step.nodes, first, rows());
        return rest;
    }

    /** These rows, which ascend. */
    public Tensor rowsAt(int[] ascending) {
        Tensor some = tape().apply(new Gather(checkedRows(ascending)), ascending.length, columns(), this);
        some.step.nodes = step.nodes == null
                ? null
                : Arrays.stream(ascending).map(row -> step.nodes[row]).toArray();
        return some;
    }

    private int[] checkedRows(int[] ascending) {
        for (int i = 0; i < ascending.length; i++) {
            if (ascending[i] < (i == 0 ? 0 : ascending[i - 1] + 1) || ascending[i] >= rows()) {
                throw new IllegalArgumentException(
                        "found the row " + ascending[i] + "; expected rows of " + this + " that ascend");
            }
        }
        return ascending.clone();
    }

    /** One row: the sum of all rows. */
    public Tensor columnSums() {
        return tape().apply(new ColumnSums(), 1, columns(), this);
    }

    /** 1 × 1: the sum of all entries. */
    public Tensor sum() {
        return columnSums().times(filled(columns(), 1, 1));
    }

    /** 1 × 1: the mean of all entries. */
    public Tensor mean() {
        return sum().times(1.0 / rows() / columns());
    }

    /** Each entry squared. */
    public Tensor square() {
        return hadamard(this);
    }

    /** The sample covariance of the columns. */
    public Tensor covariance() {
        Tensor gram = tape().apply(new Gram(1f / Math.max(1, rows() - 1)), columns(), columns(), apply(new Centre()));
        gram.step.nodes = null; // Its rows are not nodes, even if they are as many.
        return gram;
    }

    /** {@code wᵀ·this·w} for a symmetric tensor. Where this is the covariance of X, that is the covariance of X·w. */
    public Tensor congruence(Tensor w) {
        require(rows() == columns() && w.rows() == rows(), "take the congruence of", w);
        return tape().apply(new Congruence(), w.columns(), w.columns(), this, w);
    }

    /** One row: the diagonal of a square tensor. */
    public Tensor diagonal() {
        require(rows() == columns(), "take the diagonal of", this);
        return tape().apply(new Diagonal(), 1, columns(), this);
    }

    /** Each row with mean 0 and variance 1: layer normalisation, without a learned gain or shift. */
    public Tensor layerNorm() {
        return apply(new LayerNorm());
    }

    /** Each row with Euclidean length 1. A row of zeros stays as it is. */
    public Tensor unitRows() {
        return apply(new UnitRows());
    }

    /** Each row as probabilities. */
    public Tensor softmax() {
        return apply(new Softmax());
    }

    /** 1 × 1: the mean softmax cross-entropy of the first rows, given the class of each. */
    public Tensor crossEntropy(int[] labels) {
        float[] ones = new float[columns()];
        Arrays.fill(ones, 1);
        return crossEntropy(labels, ones);
    }

    /** The same as a weighted mean, in which each row has the weight of its class. */
    public Tensor crossEntropy(int[] labels, float[] classWeights) {
        if (labels.length == 0 || labels.length > rows() || classWeights.length != columns()) {
            throw new IllegalArgumentException("found " + labels.length + " labels and " + classWeights.length
                    + " weights; expected 1 to " + rows() + " labels and " + columns() + " weights");
        }
        return tape().apply(new CrossEntropy(labels.clone(), classWeights), 1, 1, this);
    }

    /**
     * 1 × 1: the InfoNCE loss between two views, in which the same row is the same node. Each row must pick out its twin
     * from all rows of both, so a pass takes memory for every pair.
     *
     * @param temperature what the cosines are divided by; at least {@link #LEAST_TEMPERATURE}
     */
    public Tensor contrast(Tensor other, double temperature) {
        require(other.rows() == rows() && other.columns() == columns(), "contrast", other);
        if (!(temperature >= LEAST_TEMPERATURE)) {
            throw new IllegalArgumentException(
                    "temperature is " + temperature + "; expected at least " + LEAST_TEMPERATURE);
        }
        return tape().apply(new InfoNce(temperature, rows(), columns()), 1, 1, unitRows(), other.unitRows());
    }

    /** Records an operation whose first input is this tensor, and whose output has the same shape. */
    public Tensor apply(Operation operation, Tensor... otherInputs) {
        Tensor[] inputs = new Tensor[otherInputs.length + 1];
        inputs[0] = this;
        System.arraycopy(otherInputs, 0, inputs, 1, otherInputs.length);
        return tape().apply(operation, rows(), columns(), inputs);
    }

    private Tensor filled(int rows, int columns, float value) {
        DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
        for (int i = 0; i < rows * columns; i++) {
            matrix.set(i / columns, i % columns, value);
        }
        return tape().constant(matrix);
    }

    private double whenTraining(double rate) {
        if (!(rate >= 0 && rate < 1)) {
            throw new IllegalArgumentException("the rate is " + rate + "; expected at least 0 and below 1");
        }
        return tape().isTraining() ? rate : 0;
    }

    /** Whether the other tensor is one row that stands for all of this one's. */
    private boolean repeats(Tensor other, String verb) {
        require(other.columns() == columns() && (other.rows() == rows() || other.rows() == 1), verb, other);
        return other.rows() != rows();
    }

    private void require(boolean fits, String verb, Tensor other) {
        if (!fits) {
            throw new IllegalArgumentException("cannot " + verb + " tensors of " + this + " and " + other);
        }
    }

    @Override
    public String toString() {
        return rows() + " × " + columns();
    }
}
