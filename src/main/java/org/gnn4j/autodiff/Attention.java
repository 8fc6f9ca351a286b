package org.gnn4j.autodiff;

import org.gnn4j.matrix.Buffers.Growth;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/**
 * Graph attention, for all heads. Head {@code k} owns the k-th block of columns in {@code Z} and in the output, and row
 * {@code k} of {@code a}.
 *
 * <pre>
 * Y(i) = Σj α(i,j) Z(j),   α(i,·) = softmax(leakyRelu(a · [Z(i) ‖ Z(j)]))
 * </pre>
 *
 * <p>A score is the sum of one term for each end, so one dense product gives the terms of all nodes and heads. With α
 * as a sparse matrix the rest is a sparse product, and no row of {@code Z} is ever stored for an edge.
 */
final class Attention implements Operation {
    private final SparseOperator edges;
    private final int heads;
    private final int width;
    private final float slope;
    private final double dropout;
    private AttentionWeights weights;

    Attention(SparseOperator edges, int heads, int width, float slope, double dropout) {
        this.edges = edges;
        this.heads = heads;
        this.width = width;
        this.slope = slope;
        this.dropout = dropout;
    }

    /** What its {@link AttentionWeights} hold: α before and after dropout, and for the way back a transpose. */
    int bytesPerEntry(boolean training) {
        return Float.BYTES * (training ? heads * (dropout > 0 ? 2 : 1) + 4 : 1);
    }

    @Override
    public void forward(Step step) {
        DenseMatrix z = step.input(0), y = step.fresh(), terms = terms(step, blocks(step));
        if (weights == null || weights.rows() != y.rows()) {
            CsrMatrix pattern = edges.matrix(step.tape.passSeed()).corner(y.rows(), z.rows());
            weights = new AttentionWeights(pattern, step.tape.keepsGradients ? heads : 1, slope, dropout);
        }
        y.clear();
        DenseMatrix zHead = cleared(step, z.rows(), width, Growth.ROWS),
                yHead = step.scratch(y.rows(), width, Growth.ROWS);
        for (int head = 0; head < heads; head++) {
            copyColumns(step, z, head * width, zHead, 0);
            Products.multiply(step.workers(), weights.forward(step, head, terms), zHead, yHead);
            copyColumns(step, yHead, 0, y, head * width);
        }
    }

    @Override
    public void backward(Step step) {
        DenseMatrix z = step.input(0), dY = step.outputGradient(), blocks = blocks(step), terms = terms(step, blocks);
        DenseMatrix dZ = cleared(step, z.rows(), z.columns(), Growth.ROWS),
                dTerms = cleared(step, z.rows(), 2 * heads, Growth.ROWS);
        DenseMatrix zHead = step.scratch(z.rows(), width, Growth.ROWS),
                dYHead = cleared(step, dY.rows(), width, Growth.ROWS);
        DenseMatrix dZHead = step.scratch(z.rows(), width, Growth.ROWS);
        for (int head = 0; head < heads; head++) {
            copyColumns(step, z, head * width, zHead, 0);
            copyColumns(step, dY, head * width, dYHead, 0);
            CsrMatrix transposed = weights.backward(step, head, terms, zHead, dYHead, dTerms);
            Products.multiply(step.workers(), transposed, dYHead, dZHead);
            copyColumns(step, dZHead, 0, dZ, head * width);
        }
        step.giveGradient(0, dZ);
        passBackTerms(step, blocks, dTerms);
    }

    private void passBackTerms(Step step, DenseMatrix blocks, DenseMatrix dTerms) {
        DenseMatrix dZ = step.scratchFor(0), dBlocks = step.scratch(blocks.rows(), blocks.columns(), Growth.NONE);
        Products.multiply(step.workers(), dTerms, blocks, dZ);
        step.giveGradient(0, dZ);
        Products.multiplyTransposed(step.workers(), dTerms, step.input(0), dBlocks);
        DenseMatrix dA = cleared(step, heads, 2 * width, Growth.NONE);
        for (int half = 0; half < 2 * heads; half++) {
            System.arraycopy(dBlocks.values(), inBlocks(dBlocks, half), dA.values(), inA(dA, half), width);
        }
        step.giveGradient(1, dA);
    }

    /** Each half of each row of {@code a} in a row of its own, under its head's columns of {@code Z}. */
    private DenseMatrix blocks(Step step) {
        DenseMatrix a = step.input(1), blocks = cleared(step, 2 * heads, heads * width, Growth.NONE);
        for (int half = 0; half < 2 * heads; half++) {
            System.arraycopy(a.values(), inA(a, half), blocks.values(), inBlocks(blocks, half), width);
        }
        return blocks;
    }

    private int inA(DenseMatrix a, int half) {
        return a.offset(half / 2) + half % 2 * width;
    }

    private int inBlocks(DenseMatrix blocks, int half) {
        return blocks.offset(half) + half / 2 * width;
    }

    /** For each node and head, the node's term as {@code i} and then as {@code j}. */
    private DenseMatrix terms(Step step, DenseMatrix blocks) {
        DenseMatrix terms = step.scratch(step.inputRows(0), 2 * heads, Growth.ROWS);
        Products.multiplyByTransposed(step.workers(), step.input(0), blocks, terms);
        return terms;
    }

    private void copyColumns(Step step, DenseMatrix source, int sourceColumn, DenseMatrix target, int targetColumn) {
        step.workers().forRows(target.rows(), width + 16, (from, to) -> {
            for (int row = from; row < to; row++) {
                int at = source.offset(row) + sourceColumn;
                System.arraycopy(source.values(), at, target.values(), target.offset(row) + targetColumn, width);
            }
        });
    }

    private static DenseMatrix cleared(Step step, int rows, int columns, Growth growth) {
        DenseMatrix matrix = step.scratch(rows, columns, growth);
        matrix.clear();
        return matrix;
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return input == 0 ? Math.max(outputRows, edges.reach(outputRows)) : ALL_ROWS;
    }

    @Override
    public boolean isRandom() {
        return dropout > 0;
    }
}
