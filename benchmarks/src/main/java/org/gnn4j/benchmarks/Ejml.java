package org.gnn4j.benchmarks;

import org.ejml.data.FGrowArray;
import org.ejml.data.FMatrixRMaj;
import org.ejml.data.FMatrixSparseCSC;
import org.ejml.dense.row.CommonOps_MT_FDRM;
import org.ejml.sparse.csc.CommonOps_MT_FSCC;
import org.gnn4j.matrix.CsrMatrix;
import pabeles.concurrency.GrowArray;

/** The products of {@link Product} in EJML, in single precision and on its threads. */
final class Ejml {
    private Ejml() {}

    static Product sparse(CsrMatrix symmetric, int width) {
        // The rows of a symmetric matrix are also its columns, which is what EJML stores.
        FMatrixSparseCSC a = new FMatrixSparseCSC(symmetric.rows(), symmetric.rows(), symmetric.nonZeros());
        a.nz_length = symmetric.nonZeros();
        for (int row = 0; row < symmetric.rows(); row++) {
            a.col_idx[row + 1] = symmetric.rowEnd(row);
        }
        for (int entry = 0; entry < a.nz_length; entry++) {
            a.nz_rows[entry] = symmetric.columnAt(entry);
            a.nz_values[entry] = symmetric.valueAt(entry);
        }
        FMatrixRMaj b = operand(a.numCols, width), out = new FMatrixRMaj(a.numRows, width);
        GrowArray<FGrowArray> scratch = new GrowArray<>(FGrowArray::new);
        return into(out, () -> CommonOps_MT_FSCC.mult(a, b, out, scratch));
    }

    static Product dense(Layer layer, Layer.Orientation orientation) {
        FMatrixRMaj x = operand(layer.rows, layer.inputs);
        FMatrixRMaj w = operand(layer.inputs, layer.outputs);
        FMatrixRMaj y = operand(layer.rows, layer.outputs);
        return switch (orientation) {
            case FORWARD -> into(y, () -> CommonOps_MT_FDRM.mult(x, w, y));
            case INPUT_GRADIENT -> into(x, () -> CommonOps_MT_FDRM.multTransB(y, w, x));
            case WEIGHT_GRADIENT -> into(w, () -> CommonOps_MT_FDRM.multTransA(x, y, w));
        };
    }

    private static FMatrixRMaj operand(int rows, int columns) {
        FMatrixRMaj matrix = new FMatrixRMaj(rows, columns);
        for (int i = 0; i < matrix.data.length; i++) {
            matrix.data[i] = Product.valueAt(i);
        }
        return matrix;
    }

    private static Product into(FMatrixRMaj out, Runnable call) {
        return new Product(call, () -> {
            double squares = 0;
            for (double value : out.data) {
                squares += value * value;
            }
            return Math.sqrt(squares);
        });
    }
}
