package org.gnn4j.io.numpy;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/** The start of an npy file: a Python literal like {@code {'descr': '<f4', 'fortran_order': False, 'shape': (3,)}}. */
final class NpyHeader {
    static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};
    private static final int MAX_LENGTH = 0xFFFF;

    private final String name;
    private final String literal;

    /** Reads the header, and leaves the stream at the first element. */
    NpyHeader(String name, InputStream stream) throws IOException {
        this.name = name;
        DataInputStream in = new DataInputStream(stream);
        if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
            throw damaged();
        }
        int majorVersion = in.readUnsignedShort() >> Byte.SIZE;
        int length = majorVersion == 1
                ? Short.toUnsignedInt(Short.reverseBytes(in.readShort()))
                : Integer.reverseBytes(in.readInt());
        if (length < 0 || length > MAX_LENGTH) {
            throw damaged();
        }
        this.literal = new String(in.readNBytes(length), StandardCharsets.ISO_8859_1);
    }

    String elementDescription() throws IOException {
        return valueOf("'descr':", '\'', '\'');
    }

    boolean isColumnMajor() throws IOException {
        return valueOf("'fortran_order'", ':', ',').contains("True");
    }

    /** A scalar counts as a vector of one. */
    int[] shape() throws IOException {
        // Python 2 wrote sizes as "2708L".
        StringTokenizer sizes = new StringTokenizer(valueOf("'shape':", '(', ')'), ", L");
        int[] shape = new int[sizes.countTokens()];
        for (int axis = 0; axis < shape.length; axis++) {
            shape[axis] = NumpyArray.parseSize(name, sizes.nextToken());
        }
        return shape.length == 0 ? new int[] {1} : shape;
    }

    private String valueOf(String key, char opening, char closing) throws IOException {
        int keyAt = literal.indexOf(key);
        int start = literal.indexOf(opening, keyAt + key.length());
        int end = literal.indexOf(closing, start + 1);
        if (keyAt < 0 || start < 0 || end < 0) {
            throw damaged();
        }
        return literal.substring(start + 1, end);
    }

    private IOException damaged() {
        return new IOException("'" + name + "' has no valid npy header; the file is damaged, or not from numpy.savez");
    }
}
