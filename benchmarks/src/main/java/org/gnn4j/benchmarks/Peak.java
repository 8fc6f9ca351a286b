package org.gnn4j.benchmarks;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.gnn4j.matrix.Workers;

/** What the machine can do at best, on all the workers' threads: the yardsticks of the kernels. */
final class Peak {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int CHAINS = 12;
    private static final int STEPS = 2000;
    private static final int BURSTS = 1024;
    private static final int BLOCKS = 256;
    private static final int BLOCK = 1 << 18;
    /** A row cost so high that each row is a task of its own. */
    private static final int HEAVY = 1 << 24;

    /** The floating-point operations in one call of {@link #arithmetic}. */
    static final long OPERATIONS = 2L * BURSTS * STEPS * CHAINS * SPECIES.length();

    /** The bytes that one call of {@link #memory} reads and writes: far more than a cache holds. */
    static final long BYTES = 3L * BLOCKS * BLOCK * Float.BYTES;

    private Peak() {}

    static Runnable arithmetic(Workers workers) {
        float[][] sums = new float[BURSTS][CHAINS * SPECIES.length()];
        return () -> workers.forRows(BURSTS, HEAVY, (from, to) -> {
            for (int burst = from; burst < to; burst++) {
                multiplyAndAdd(sums[burst]);
            }
        });
    }

    /** Adds one array to another in place, so that no line is fetched only to be overwritten. */
    static Runnable memory(Workers workers) {
        float[][] sources = new float[BLOCKS][BLOCK], targets = new float[BLOCKS][BLOCK];
        return () -> workers.forRows(BLOCKS, HEAVY, (from, to) -> {
            for (int block = from; block < to; block++) {
                add(sources[block], targets[block]);
            }
        });
    }

    /** Twelve independent chains hide the latency of two FMA units, and fit in the 16 registers of AVX2. */
    private static void multiplyAndAdd(float[] sums) {
        int n = SPECIES.length();
        FloatVector x = FloatVector.broadcast(SPECIES, 0.5f);
        FloatVector a = FloatVector.fromArray(SPECIES, sums, 0);
        FloatVector b = FloatVector.fromArray(SPECIES, sums, n);
        FloatVector c = FloatVector.fromArray(SPECIES, sums, 2 * n);
        FloatVector d = FloatVector.fromArray(SPECIES, sums, 3 * n);
        FloatVector e = FloatVector.fromArray(SPECIES, sums, 4 * n);
        FloatVector f = FloatVector.fromArray(SPECIES, sums, 5 * n);
        FloatVector g = FloatVector.fromArray(SPECIES, sums, 6 * n);
        FloatVector h = FloatVector.fromArray(SPECIES, sums, 7 * n);
        FloatVector i = FloatVector.fromArray(SPECIES, sums, 8 * n);
        FloatVector j = FloatVector.fromArray(SPECIES, sums, 9 * n);
        FloatVector k = FloatVector.fromArray(SPECIES, sums, 10 * n);
        FloatVector l = FloatVector.fromArray(SPECIES, sums, 11 * n);
        for (int step = 0; step < STEPS; step++) {
            a = x.fma(x, a);
            b = x.fma(x, b);
            c = x.fma(x, c);
            d = x.fma(x, d);
            e = x.fma(x, e);
            f = x.fma(x, f);
            g = x.fma(x, g);
            h = x.fma(x, h);
            i = x.fma(x, i);
            j = x.fma(x, j);
            k = x.fma(x, k);
            l = x.fma(x, l);
        }
        a.add(b)
                .add(c)
                .add(d)
                .add(e)
                .add(f)
                .add(g)
                .add(h)
                .add(i)
                .add(j)
                .add(k)
                .add(l)
                .intoArray(sums, 0);
    }

    private static void add(float[] source, float[] target) {
        for (int i = 0; i < BLOCK; i += SPECIES.length()) {
            FloatVector.fromArray(SPECIES, source, i)
                    .add(FloatVector.fromArray(SPECIES, target, i))
                    .intoArray(target, i);
        }
    }
}
