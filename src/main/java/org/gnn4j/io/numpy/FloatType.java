package org.gnn4j.io.numpy;

import java.nio.ByteBuffer;

/** The floating-point types of safetensors, by their names there. */
public enum FloatType {
    F16(2),
    BF16(2),
    F32(4),
    F64(8);

    public final int bytes;

    FloatType(int bytes) {
        this.bytes = bytes;
    }

    public float[] decode(ByteBuffer data) {
        float[] values = new float[data.remaining() / bytes];
        if (this == F32) {
            data.asFloatBuffer().get(values);
        } else {
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) get(data, i * bytes);
            }
        }
        return values;
    }

    public double get(ByteBuffer data, int at) {
        return switch (this) {
            case F16 -> fromHalf(data.getShort(at));
            case BF16 -> Float.intBitsToFloat(data.getShort(at) << Short.SIZE);
            case F32 -> data.getFloat(at);
            case F64 -> data.getDouble(at);
        };
    }

    /** {@code Float.float16ToFloat} needs Java 20. */
    private static float fromHalf(short bits) {
        int exponent = (bits >> 10) & 0x1F, fraction = bits & 0x3FF;
        float size = switch (exponent) {
            case 0 -> Math.scalb((float) fraction, -24);
            case 0x1F -> fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
            default -> Math.scalb((float) (0x400 | fraction), exponent - 25);
        };
        return bits < 0 ? -size : size;
    }
}
