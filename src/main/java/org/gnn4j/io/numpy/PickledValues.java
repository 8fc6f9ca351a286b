package org.gnn4j.io.numpy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.gnn4j.io.numpy.Pickle.Node;

/** Recognises NumPy, SciPy and Python values in what {@link Pickle} read. */
public final class PickledValues {
    private PickledValues() {}

    /** An array's state is {@code (version, shape, dtype, is Fortran, bytes)}; a dtype's has the byte order second. */
    public static NumpyArray array(String name, Object value) throws IOException {
        List<Object> state = tuple(node(value, Pickle.ARRAY).state, 5);
        Node dtype = node(state.get(2), Pickle.DTYPE);
        String description = text(tuple(dtype.state, 2).get(1))
                + text(tuple(dtype.arguments, 1).get(0));
        return new NumpyArray(
                name,
                ElementType.parse(name, description),
                ints(state.get(1), Pickle.TUPLE),
                state.get(3).equals(true),
                bytes(state.get(4)));
    }

    public static ScipyMatrix sparseMatrix(Object value) throws IOException {
        List<Object> fields = node(node(value, Pickle.CSR_MATRIX).state, Pickle.DICT).items;
        return ScipyMatrix.of(
                ints(field(fields, "_shape"), Pickle.TUPLE),
                array("indptr", field(fields, "indptr")),
                array("indices", field(fields, "indices")),
                array("data", field(fields, "data")),
                false);
    }

    /** Returns a dictionary's keys and values, in turn. */
    public static List<Object> keysAndValues(Object value) throws IOException {
        boolean plain = value instanceof Node node && node.type.equals(Pickle.DICT);
        return node(value, plain ? Pickle.DICT : Pickle.DEFAULT_DICT).items;
    }

    public static int[] ints(Object value, String sequenceType) throws IOException {
        List<Object> items = node(value, sequenceType).items;
        int[] ints = new int[items.size()];
        for (int i = 0; i < ints.length; i++) {
            ints[i] = integer(items.get(i));
        }
        return ints;
    }

    public static int integer(Object value) throws IOException {
        if (value instanceof Integer integer) {
            return integer;
        }
        throw unexpected(value, "an integer");
    }

    private static Object field(List<Object> fields, String name) throws IOException {
        for (int i = 0; i + 1 < fields.size(); i += 2) {
            if (bytes(fields.get(i)).remaining() == name.length()
                    && text(fields.get(i)).equals(name)) {
                return fields.get(i + 1);
            }
        }
        throw new IOException("damaged: its sparse matrix has no '" + name + "'; download it again");
    }

    private static List<Object> tuple(Object value, int leastSize) throws IOException {
        List<Object> items = node(value, Pickle.TUPLE).items;
        if (items.size() < leastSize) {
            throw unexpected(value, "one of " + leastSize + " values");
        }
        return items;
    }

    private static String text(Object value) throws IOException {
        return StandardCharsets.ISO_8859_1.decode(bytes(value).duplicate()).toString();
    }

    private static ByteBuffer bytes(Object value) throws IOException {
        if (value instanceof ByteBuffer bytes) {
            return bytes;
        }
        throw unexpected(value, "a byte string");
    }

    private static Node node(Object value, String type) throws IOException {
        if (value instanceof Node node && node.type.equals(type)) {
            return node;
        }
        throw unexpected(value, "a " + type);
    }

    private static IOException unexpected(Object value, String expected) {
        String found = value instanceof Node node ? "a " + node.type : "another value";
        return new IOException("damaged, or not this Planetoid file: found " + found + " in place of " + expected);
    }
}
