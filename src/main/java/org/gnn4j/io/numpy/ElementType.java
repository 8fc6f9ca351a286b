package org.gnn4j.io.numpy;

import java.io.IOException;
import java.nio.ByteOrder;

/**
 * A NumPy element type.
 *
 * @param kind {@code b}oolean, {@code i}nteger, {@code u}nsigned, {@code f}loat, byte {@code S}tring or {@code U}TF-32
 */
record ElementType(char kind, int bytes, ByteOrder order) {
    private static final String NUMBERS = " b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 ";

    /** Parses a description such as {@code <f4}. */
    static ElementType parse(String array, String description) throws IOException {
        if (description.length() >= 3) {
            ByteOrder order = description.charAt(0) == '>' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
            char kind = description.charAt(1);
            if (kind == 'U' || kind == 'S' || NUMBERS.contains(" " + description.substring(1) + " ")) {
                long bytes = (kind == 'U' ? 4L : 1L) * NumpyArray.parseSize(array, description.substring(2));
                if (bytes > 0 && bytes <= Integer.MAX_VALUE) {
                    return new ElementType(kind, (int) bytes, order);
                }
            }
        }
        String found = isObject(description) ? "pickled Python objects" : "elements of type '" + description + "'";
        throw new IOException("'" + array + "' holds " + found
                + "; expected booleans, integers, floats of up to 64 bits or text, so convert it with astype");
    }

    static boolean isObject(String description) {
        return description.startsWith("O", 1);
    }

    boolean isText() {
        return kind == 'U' || kind == 'S';
    }
}
