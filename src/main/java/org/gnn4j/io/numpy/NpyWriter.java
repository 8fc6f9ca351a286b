package org.gnn4j.io.numpy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.gnn4j.matrix.Matrix;

/** Writes arrays in NumPy's npy format, version 1.0: little-endian, row by row. */
public final class NpyWriter {
    /** NumPy starts the data at a multiple of this, so that the file can be mapped. */
    private static final int ALIGNMENT = 64;

    private NpyWriter() {}

    public static void write(Matrix matrix, OutputStream out) throws IOException {
        writeHeader(matrix.rows(), matrix.columns(), out);
        writeRows(matrix, out);
    }

    /** Starts a matrix, whose rows must follow through {@link #writeRows}. */
    public static void writeHeader(int rows, int columns, OutputStream out) throws IOException {
        out.write(header("<f4", rows + ", " + columns));
    }

    public static void writeRows(Matrix matrix, OutputStream out) throws IOException {
        float[] values = new float[matrix.columns()];
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(Float.BYTES, values.length))
                .order(ByteOrder.LITTLE_ENDIAN);
        FloatBuffer floats = bytes.asFloatBuffer();
        for (int row = 0; row < matrix.rows(); row++) {
            matrix.copyRow(row, values, 0);
            floats.put(0, values);
            out.write(bytes.array());
        }
    }

    public static void writeInts(int length, IntUnaryOperator values, OutputStream out) throws IOException {
        out.write(header("<i4", length + ","));
        writeWords(length, values, out);
    }

    public static void writeFloats(int length, IntToDoubleFunction values, OutputStream out) throws IOException {
        out.write(header("<f4", length + ","));
        writeWords(length, i -> Float.floatToRawIntBits((float) values.applyAsDouble(i)), out);
    }

    /** Writes a row of booleans for each set of positions. A single row becomes a vector. */
    public static void writeMasks(List<int[]> sets, int length, OutputStream out) throws IOException {
        out.write(header("|b1", sets.size() == 1 ? length + "," : sets.size() + ", " + length));
        for (int[] set : sets) {
            byte[] mask = new byte[length];
            for (int position : set) {
                mask[position] = 1;
            }
            out.write(mask);
        }
    }

    public static void writeTexts(List<String> texts, OutputStream out) throws IOException {
        int width = 1;
        for (String text : texts) {
            if (text.indexOf('\0') >= 0) {
                throw new IOException(
                        "'" + text + "' has a NUL character, which ends a text in an npy file; rename it");
            }
            width = Math.max(width, text.codePointCount(0, text.length()));
        }
        out.write(header("<U" + width, texts.size() + ","));
        Charset utf32 = Charset.forName("UTF-32LE");
        for (String text : texts) {
            out.write(Arrays.copyOf(text.getBytes(utf32), Integer.BYTES * width));
        }
    }

    private static void writeWords(int length, IntUnaryOperator words, OutputStream out) throws IOException {
        ByteBuffer chunk =
                ByteBuffer.allocate(Integer.BYTES * Math.min(length, 1 << 14)).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < length; i++) {
            chunk.putInt(words.applyAsInt(i));
            if (!chunk.hasRemaining() || i == length - 1) {
                out.write(chunk.array(), 0, chunk.position());
                chunk.clear();
            }
        }
    }

    private static byte[] header(String type, String shape) {
        String literal = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }";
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
