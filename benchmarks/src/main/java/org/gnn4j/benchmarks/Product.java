package org.gnn4j.benchmarks;

import java.util.function.DoubleSupplier;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;

/**
 * A matrix product that is ready to run again and again.
 *
 * @param call computes it
 * @param norm gives the Frobenius norm of the last result, by which libraries are checked against each other
 */
record Product(Runnable call, DoubleSupplier norm) {

    static Product sparse(Workers workers, CsrMatrix a, int width) {
        DenseMatrix b = operand(a.columns(), width), out = DenseMatrix.zeros(a.rows(), width);
        return into(out, () -> Products.multiply(workers, a, b, out));
    }

    static Product dense(Workers workers, Layer layer, Layer.Orientation orientation) {
        DenseMatrix x = operand(layer.rows, layer.inputs);
        DenseMatrix w = operand(layer.inputs, layer.outputs);
        DenseMatrix y = operand(layer.rows, layer.outputs);
        return switch (orientation) {
            case FORWARD -> into(y, () -> Products.multiply(workers, x, w, y));
            case INPUT_GRADIENT -> into(x, () -> Products.multiplyByTransposed(workers, y, w, x));
            case WEIGHT_GRADIENT -> into(w, () -> Products.multiplyTransposed(workers, x, y, w));
        };
    }

    /** The value of every dense factor at this place in row-major order. The PyTorch side has the same formula. */
    static float valueAt(int index) {
        return (index % 251 * 97 % 251 - 125) / 128f;
    }

    private static DenseMatrix operand(int rows, int columns) {
        DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                matrix.set(row, column, valueAt(row * columns + column));
            }
        }
        return matrix;
    }

    private static Product into(DenseMatrix out, Runnable call) {
        return new Product(call, () -> Math.sqrt(Reductions.dot(Workers.serial(), out, out)));
    }
}
