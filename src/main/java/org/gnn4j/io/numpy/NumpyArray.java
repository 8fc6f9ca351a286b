package org.gnn4j.io.numpy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A vector or matrix in NumPy's memory layout, from an npy file or a pickle. A vector counts as one column. */
public final class NumpyArray implements NumpyVector {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    private final String name;
    private final ElementType type;
    private final int[] shape;
    private final boolean columnMajor;
    private final ByteBuffer data;

    NumpyArray(String name, ElementType type, int[] shape, boolean columnMajor, ByteBuffer data) throws IOException {
        this.name = name;
        this.type = type;
        this.shape = shape;
        this.columnMajor = columnMajor;
        this.data = data.slice().order(type.order());
        int expected = byteCount(name, type, shape);
        if (data.remaining() != expected) {
            throw problem("is truncated or damaged: it has " + data.remaining() + " bytes, and needs " + expected);
        }
    }

    /** The bytes of a vector or a matrix. */
    static long size(String name, ElementType type, int[] shape) throws IOException {
        double bytes = type.bytes();
        boolean valid = shape.length == 1 || shape.length == 2;
        for (int size : shape) {
            valid &= size >= 0;
            bytes *= size;
        }
        if (!valid) {
            throw wrongSize(name, shape);
        }
        return (long) bytes;
    }

    /** The {@link #size} of an array that is held in one piece. */
    static int byteCount(String name, ElementType type, int[] shape) throws IOException {
        long bytes = size(name, type, shape);
        if (bytes > MAX_BYTES) {
            throw wrongSize(name, shape);
        }
        return (int) bytes;
    }

    private static IOException wrongSize(String name, int[] shape) {
        return new IOException("'" + name + "' has the shape " + Arrays.toString(shape)
                + "; expected a vector or a matrix of less than 2 GiB");
    }

    static int parseSize(String name, String digits) throws IOException {
        try {
            return Integer.parseUnsignedInt(digits);
        } catch (NumberFormatException e) {
            throw new IOException("'" + name + "' states the size '" + digits + "'; expected a number below 2^31", e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int[] shape() {
        return shape;
    }

    public int columns() {
        return shape.length == 1 ? 1 : shape[1];
    }

    public boolean isText() {
        return type.isText();
    }

    public NumpyArray transposed() throws IOException {
        return new NumpyArray(name, type, new int[] {columns(), rows()}, !columnMajor, data);
    }

    @Override
    public int[] ints() throws IOException {
        requireVector();
        return intColumn(0);
    }

    public int[] intColumn(int column) throws IOException {
        int[] values = new int[rows()];
        copyInts(column, values, 0);
        return values;
    }

    /** Copies a column of these rows, which are those from {@code firstRow} of a longer array, to their places. */
    void copyInts(int column, int[] target, int firstRow) throws IOException {
        int rows = rows(), first = columnMajor ? column * rows : column, step = columnMajor ? 1 : columns();
        if (type.kind() == 'i' && type.bytes() == 4 && step == 1) {
            data.asIntBuffer().get(first, target, firstRow, rows);
            return;
        }
        boolean whole = type.kind() == 'i' || type.kind() == 'b';
        for (int row = 0; row < rows; row++) {
            double value = whole ? (double) integerAt((first + row * step) * type.bytes()) : get(row, column);
            target[firstRow + row] = (int) value;
            if ((int) value != value) {
                throw problem("has " + value + " in row " + (firstRow + row) + "; expected a whole number below 2^31");
            }
        }
    }

    @Override
    public float[] floats() throws IOException {
        requireVector();
        float[] values = new float[rows()];
        copyFloats(values, 0, 1);
        return values;
    }

    /** Copies all rows to an array in which they start at {@code at}, and are {@code stride} apart. */
    void copyFloats(float[] target, int at, int stride) throws IOException {
        int rows = rows(), columns = columns();
        FloatBuffer floats =
                type.kind() == 'f' && type.bytes() == 4 && (!columnMajor || columns == 1) ? data.asFloatBuffer() : null;
        if (floats != null && stride == columns) {
            floats.get(target, at, rows * columns);
            return;
        }
        for (int row = 0; row < rows; row++) {
            if (floats != null) {
                floats.get(target, at + row * stride, columns);
            } else {
                for (int column = 0; column < columns; column++) {
                    target[at + row * stride + column] = (float) get(row, column);
                }
            }
        }
    }

    /** Returns a vector of text, or of whole numbers as text. */
    public List<String> strings() throws IOException {
        requireVector();
        if (type.kind() == 'f') {
            throw problem("holds floating-point numbers; expected text or integers");
        }
        String utf32 = type.order() == ByteOrder.BIG_ENDIAN ? "UTF-32BE" : "UTF-32LE";
        Charset charset = type.kind() == 'U' ? Charset.forName(utf32) : StandardCharsets.UTF_8;
        List<String> strings = new ArrayList<>(rows());
        for (int row = 0; row < rows(); row++) {
            int at = row * type.bytes();
            if (type.isText()) {
                String padded = charset.decode(data.slice(at, type.bytes())).toString();
                int end = padded.indexOf('\0');
                strings.add(end < 0 ? padded : padded.substring(0, end));
            } else {
                strings.add(type.kind() == 'u' ? Long.toUnsignedString(integerAt(at)) : Long.toString(integerAt(at)));
            }
        }
        return strings;
    }

    double get(int row, int column) throws IOException {
        int at = (columnMajor ? column * rows() + row : row * columns() + column) * type.bytes();
        if (type.kind() == 'f') {
            return (type.bytes() == 2 ? FloatType.F16 : type.bytes() == 4 ? FloatType.F32 : FloatType.F64)
                    .get(data, at);
        }
        if (type.isText()) {
            throw problem("holds text; expected numbers");
        }
        long value = integerAt(at);
        return type.kind() == 'u' && value < 0 ? (double) value + 0x1p64 : (double) value;
    }

    private long integerAt(int at) {
        boolean unsigned = type.kind() == 'u';
        return switch (type.bytes()) {
            case 1 -> unsigned ? Byte.toUnsignedLong(data.get(at)) : data.get(at);
            case 2 -> unsigned ? Short.toUnsignedLong(data.getShort(at)) : data.getShort(at);
            case 4 -> unsigned ? Integer.toUnsignedLong(data.getInt(at)) : data.getInt(at);
            default -> data.getLong(at);
        };
    }

    private void requireVector() throws IOException {
        if (columns() != 1) {
            throw wrongShape("a vector");
        }
    }
}
