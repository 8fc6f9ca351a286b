package org.gnn4j.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The one vector shape that all kernels use. C2 makes instructions of vector calls only if it is a constant. */
final class Lanes {
    private static final int BITS = Math.min(VectorShape.preferredShape().vectorBitSize(), 512);

    static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, VectorShape.forBitSize(BITS));
    static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, FLOATS.vectorShape());
    static final int LANES = FLOATS.length();

    private Lanes() {}

    static boolean areWideEnough() {
        return BITS >= 128;
    }

    static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(FLOATS, values, at);
    }

    static IntVector loadBits(float[] values, int at) {
        return load(values, at).reinterpretAsInts();
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }
}
