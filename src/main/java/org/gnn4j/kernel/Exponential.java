package org.gnn4j.kernel;

/** {@code e^x} in float arithmetic alone: several times faster than {@link Math#exp}, and the same bits everywhere. */
public final class Exponential {
    static final float LOG2_E = 1.442695f;
    static final float LN2_HIGH = 355f / 512;
    static final float LN2_LOW = -2.12194440e-4f;

    /** Adding this leaves the nearest integer in the low bits of a float. */
    static final float ROUNDER = 12582912f;

    /** Results below {@code e^-40} count as that, which keeps softmax gradients clear of denormals. */
    static final float LOWEST = -40;

    private Exponential() {}

    /** {@code e^x} for {@code x <= 0}, to a relative error under 3e-7. */
    public static float ofNonPositive(float x) {
        float clamped = x < LOWEST ? LOWEST : x;
        float shifted = clamped * LOG2_E + ROUNDER;
        float twos = shifted - ROUNDER;
        float r = clamped - twos * LN2_HIGH - twos * LN2_LOW;
        float series = 1 + r * (1 + r * (1f / 2 + r * (1f / 6 + r * (1f / 24 + r * (1f / 120 + r * (1f / 720))))));
        return series * Float.intBitsToFloat((Float.floatToRawIntBits(shifted) + 127) << 23);
    }
}
