package org.gnn4j.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.gnn4j.matrix.Matrix;

/** Writes a matrix as NumPy's npy format, version 1.0: little-endian float32, row by row. */
final class NpyWriter {
    /** NumPy starts the data at a multiple of this, so that the file can be mapped. */
    private static final int ALIGNMENT = 64;

    private NpyWriter() {}

    static void write(Matrix matrix, OutputStream out) throws IOException {
        out.write(header(matrix));
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * matrix.columns()).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < matrix.rows(); row++) {
            for (int column = 0; column < matrix.columns(); column++) {
                bytes.putFloat(Float.BYTES * column, matrix.get(row, column));
            }
            out.write(bytes.array());
        }
    }

    private static byte[] header(Matrix matrix) {
        String literal = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + matrix.rows() + ", " + matrix.columns()
                + "), }";
        int preamble = NpyHeader.MAGIC.length + 2 * Short.BYTES;
        String padded = literal + " ".repeat(Math.floorMod(-(preamble + literal.length() + 1), ALIGNMENT)) + "\n";
        return ByteBuffer.allocate(preamble + padded.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(NpyHeader.MAGIC)
                .put(new byte[] {1, 0})
                .putShort((short) padded.length())
                .put(padded.getBytes(StandardCharsets.US_ASCII))
                .array();
    }
}
