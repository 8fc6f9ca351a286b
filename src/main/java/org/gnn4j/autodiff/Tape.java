package org.gnn4j.autodiff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.Buffers;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;

/**
 * Records a computation once, then plays it forwards and backwards any number of times.
 *
 * <p>The tape runs the operations as they were written. Because it knows them all before it starts, it computes only
 * the rows that its outputs depend on, computes constants once, and returns each buffer to the pool after its last use.
 * It is not thread-safe.
 */
public final class Tape {
    final Workers workers;
    final Buffers pool;

    /** Matrices lent to the step that is running, taken back when it ends. */
    final List<DenseMatrix> lent = new ArrayList<>();

    final boolean keepsGradients;
    boolean isReplayed = true;
    private final boolean training;
    private final List<Step> steps = new ArrayList<>();
    private final List<Tensor> variables = new ArrayList<>();
    private Tensor[] plannedOutputs = {};
    private boolean constantsAreComputed;
    private boolean canGoBackward;
    private boolean mixesAllNodes;
    private int streams;
    private long seed;

    private Tape(Workers workers, Buffers pool, boolean training, boolean keepsGradients) {
        this.workers = workers;
        this.pool = pool;
        this.training = training;
        this.keepsGradients = keepsGradients;
    }

    /** A tape with dropout and gradients, and buffers of its own. */
    public static Tape forTraining(Workers workers) {
        return forTraining(workers, new MatrixPool());
    }

    /** The same with buffers that tapes can share. */
    public static Tape forTraining(Workers workers, Buffers pool) {
        return new Tape(workers, pool, true, true);
    }

    /** A tape without dropout, which keeps nothing for a backward pass. */
    public static Tape forInference(Workers workers) {
        return forInference(workers, new MatrixPool());
    }

    /** The same with buffers that tapes can share. */
    public static Tape forInference(Workers workers, Buffers pool) {
        return new Tape(workers, pool, false, false);
    }

    /** A tape with gradients but no dropout: it differentiates what inference computes. */
    public static Tape forSensitivity(Workers workers) {
        return new Tape(workers, new MatrixPool(), false, true);
    }

    /** Says, before anything is recorded, that this tape will have one pass. It then keeps no constant for the next. */
    public Tape once() {
        isReplayed = false;
        return this;
    }

    public boolean isTraining() {
        return training;
    }

    /** A matrix to differentiate by. It is not copied: each pass sees the values that it holds then. */
    public Tensor variable(DenseMatrix value) {
        Tensor variable = record(Step.leaf(this, value, true), null);
        variables.add(variable);
        return variable;
    }

    /**
     * An input to differentiate by, with nodes as for {@link #constant(Matrix, int[])}. A sparse one stays sparse: its
     * gradient is one row, with a value at the position of each entry.
     */
    public Tensor variable(Matrix value, int[] nodes) {
        Tensor input;
        if (value instanceof CsrMatrix matrix) {
            SparseVariable sparse = SparseVariable.of(this, matrix);
            input = apply(sparse, value.rows(), value.columns(), sparse.entries());
        } else {
            input = variable(value instanceof DenseMatrix dense ? dense : DenseMatrix.copyOf(value));
        }
        input.step.nodes = nodes;
        return input;
    }

    /** A matrix that does not change while the tape is in use. */
    public Tensor constant(Matrix value) {
        return constant(value, null);
    }

    /**
     * A constant with one row for each node. A sparse one stays sparse through dropout and products.
     *
     * @param nodes the number of each row's node in the whole graph, which keys its random draws; null for 0, 1, 2, …
     */
    public Tensor constant(Matrix value, int[] nodes) {
        if (value instanceof CsrMatrix sparse) {
            return record(new Step(this, new SparseInput(sparse, 0, 0, null), value.rows(), value.columns()), nodes);
        }
        return record(
                value instanceof DenseMatrix dense
                        ? Step.leaf(this, dense, false)
                        : new Step(this, new SourcedInput(value, 0), value.rows(), value.columns()),
                nodes);
    }

    /** Records an operation whose output has the given shape. */
    public Tensor apply(Operation operation, int rows, int columns, Tensor... inputs) {
        Step[] sources = new Step[inputs.length];
        for (int i = 0; i < inputs.length; i++) {
            sources[i] = own(inputs[i]);
        }
        int[] nodes = null;
        for (int i = inputs.length - 1; i >= 0; i--) {
            if (sources[i].nodes != null) {
                mixesAllNodes |= operation.rowsNeeded(i, 1) == Operation.ALL_ROWS;
                nodes = sources[i].rows == rows ? sources[i].nodes : nodes;
            }
        }
        return record(new Step(this, operation, rows, columns, sources), nodes);
    }

    /** Whether an operation reads the rows of all nodes at once, as a sum over them does. It then needs the whole graph. */
    public boolean mixesAllNodes() {
        return mixesAllNodes;
    }

    Tensor record(Step step, int[] nodes) {
        step.nodes = nodes;
        steps.add(step);
        return new Tensor(step);
    }

    /** A number that no other source of randomness on this tape has. Mix it into the seed of a pass. */
    public int newStream() {
        return streams++;
    }

    /** Computes the outputs, which keep their values until the next pass or {@link #release}. */
    public void forward(long passSeed, Tensor... outputs) {
        release();
        if (!Arrays.equals(outputs, plannedOutputs)) {
            plan(outputs);
        }
        seed = passSeed;
        for (Step step : steps) {
            if (step.isNeeded && !(step.isConstant && constantsAreComputed)) {
                step.forward();
            }
        }
        constantsAreComputed = isReplayed;
        canGoBackward = keepsGradients;
    }

    /**
     * Computes one output on a tape for inference, and hands it over in bands, each with the number of its first row. The last
     * steps, from the last propagation on, never hold more than a band. A band lasts until the consumer returns.
     */
    public void forwardInBands(Tensor output, int bandRows, ObjIntConsumer<DenseMatrix> consumer) {
        if (keepsGradients || bandRows < 1) {
            throw new IllegalStateException("bands need a tape for inference, and at least one row");
        }
        plan(new Tensor[] {output});
        plannedOutputs = new Tensor[0];
        for (int i = steps.size() - 1; i >= 0; i--) {
            steps.get(i).planBands();
        }
        steps.stream().filter(step -> step.isNeeded && !step.isBanded).forEach(Step::forward);
        List<Step> banded = steps.stream().filter(step -> step.isBanded).toList();
        for (int from = 0; from < output.rows(); from += bandRows) {
            int to = (int) Math.min(output.rows(), (long) from + bandRows);
            for (Step step : banded) {
                step.forwardBand(from, to);
            }
            consumer.accept(output.step.isBanded ? output.step.value : output.step.value.rowRange(from, to), from);
            banded.forEach(Step::release);
        }
    }

    /** Computes ahead of the first pass all that is the same in each pass with these outputs. */
    public void computeConstants(Tensor... outputs) {
        plan(outputs);
        for (Step step : steps) {
            if (step.isNeeded && step.isConstant) {
                step.forward();
            }
        }
        constantsAreComputed = isReplayed;
    }

    /** Computes the gradient of a 1 × 1 output of the last pass with respect to every variable. */
    public void backward(Tensor loss) {
        backward(loss, DenseMatrix.identity(1));
    }

    /** Computes the gradient of {@code Σ upstream ⊙ output} with respect to every variable. */
    public void backward(Tensor output, DenseMatrix upstream) {
        if (!canGoBackward || !own(output).isOutput) {
            throw new IllegalStateException(
                    "backward needs a training tape, and a forward pass just before it that had this output");
        }
        if (upstream.rows() != output.rows() || upstream.columns() != output.columns()) {
            throw new IllegalArgumentException("the output is " + output + ", but its gradient is " + upstream);
        }
        canGoBackward = false;
        output.step.addToGradient(1, upstream);
        for (int i = steps.size() - 1; i >= 0; i--) {
            steps.get(i).backward();
        }
    }

    /** Returns the values and gradients of the last pass to the pool, where another tape can use them. */
    public void release() {
        canGoBackward = false;
        for (Step step : steps) {
            step.release();
        }
    }

    /** Walks back from the outputs to find how many rows of each step are needed, and by how many readers. */
    private void plan(Tensor[] outputs) {
        for (Step step : steps) {
            step.forgetPlan();
        }
        for (Tensor output : outputs) {
            own(output).planAsOutput();
        }
        for (int i = steps.size() - 1; i >= 0; i--) {
            steps.get(i).planInputs();
        }
        plannedOutputs = outputs.clone();
        constantsAreComputed = false;
    }

    private Step own(Tensor tensor) {
        if (tensor.step.tape != this) {
            throw new IllegalArgumentException("the tensor belongs to another tape");
        }
        return tensor.step;
    }

    List<Tensor> variables() {
        return variables;
    }

    long passSeed() {
        return seed;
    }

    long seed(int stream) {
        return Noise.key(seed, stream);
    }

    void takeBackLent() {
        while (!lent.isEmpty()) {
            pool.give(lent.remove(lent.size() - 1));
        }
    }
}
