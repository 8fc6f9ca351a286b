package org.gnn4j.io.numpy;

import java.io.IOException;
import java.util.Arrays;

/** An array that should be a vector of numbers. It may be in memory, or still in its file. */
public interface NumpyVector {
    String name();

    int[] shape();

    /** Returns whole numbers. */
    int[] ints() throws IOException;

    float[] floats() throws IOException;

    /** As {@link #floats}, but may return none if all are 1. */
    default float[] weights() throws IOException {
        return floats();
    }

    default int rows() {
        return shape()[0];
    }

    default IOException problem(String what) {
        return new IOException("'" + name() + "' " + what);
    }

    default IOException wrongShape(String expected) {
        return problem("has the shape " + Arrays.toString(shape()) + "; expected " + expected);
    }
}
