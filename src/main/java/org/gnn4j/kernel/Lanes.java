package org.gnn4j.kernel;

import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The one vector shape that all kernels use. C2 makes instructions of vector calls only if it is a constant.
 *
 * <p>No method of ours takes or returns a vector. C2 always inlines the API's own methods, but ours only if their
 * profile is ripe, and a vector that crosses a call is allocated.
 */
final class Lanes {
    private static final int BITS = Math.min(VectorShape.preferredShape().vectorBitSize(), 512);

    static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, VectorShape.forBitSize(BITS));
    static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, FLOATS.vectorShape());
    static final int LANES = FLOATS.length();

    private Lanes() {}

    static boolean areWideEnough() {
        return BITS >= 128;
    }
}
