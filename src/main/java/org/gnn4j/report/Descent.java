package org.gnn4j.report;

import java.util.Arrays;
import org.gnn4j.matrix.Workers;

/** Moves the layout of {@link Tsne} down the gradient of its divergence, with momentum and a gain for each coordinate. */
final class Descent {
    private static final float EXAGGERATION = 12;
    private static final float MOMENTUM = 0.8f;
    private static final float GAIN_RISE = 0.2f;
    private static final float GAIN_FALL = 0.8f;
    private static final float LEAST_GAIN = 0.01f;

    /** Keeps a point with very many neighbours from being thrown out of the picture. */
    private static final float LONGEST_STEP = 5;

    private final Affinities affinities;
    private final Repulsion repulsion;
    private final Workers workers;

    // Each as x, y, x, y.
    private final float[] layout;
    private final float[] velocity;
    private final float[] gains;

    Descent(Affinities affinities, float[] layout, Workers workers) {
        this.affinities = affinities;
        this.repulsion = new Repulsion(layout);
        this.workers = workers;
        this.layout = layout;
        this.velocity = new float[layout.length];
        this.gains = new float[layout.length];
        Arrays.fill(gains, 1);
    }

    void run(int iterations) {
        int points = layout.length / 2, rowCost = 4 * affinities.starts[points] / points;
        for (int iteration = 0; iteration < iterations; iteration++) {
            // The learning rate is points / exaggeration (Belkina and others, 2019), so only the repulsion is scaled.
            float exaggeration = iteration < iterations / 4 ? EXAGGERATION : 1;
            float push = (float) (points / (exaggeration * repulsion.compute(workers)));
            workers.forRows(points, rowCost, (from, to) -> {
                for (int point = from; point < to; point++) {
                    steer(point, push);
                }
            });
            move();
        }
    }

    private void steer(int point, float push) {
        float x = layout[2 * point], y = layout[2 * point + 1], pullX = 0, pullY = 0;
        for (int i = affinities.starts[point], end = affinities.starts[point + 1]; i < end; i++) {
            int other = 2 * affinities.others[i];
            float dx = x - layout[other], dy = y - layout[other + 1];
            float weight = affinities.weights[i] / (1 + dx * dx + dy * dy);
            pullX += weight * dx;
            pullY += weight * dy;
        }
        accelerate(2 * point, pullX - push * repulsion.forces[2 * point]);
        accelerate(2 * point + 1, pullY - push * repulsion.forces[2 * point + 1]);
    }

    private void accelerate(int i, float gradient) {
        gains[i] = gradient * velocity[i] < 0 ? gains[i] + GAIN_RISE : Math.max(LEAST_GAIN, gains[i] * GAIN_FALL);
        float speed = MOMENTUM * velocity[i] - gains[i] * gradient;
        velocity[i] = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, speed));
    }

    /** Centres the layout too: while it is tiny, any drift would use up the precision that tells its points apart. */
    private void move() {
        float sumX = 0, sumY = 0;
        for (int i = 0; i < layout.length; i += 2) {
            sumX += layout[i];
            sumY += layout[i + 1];
        }
        float meanX = 2 * sumX / layout.length, meanY = 2 * sumY / layout.length;
        for (int i = 0; i < layout.length; i += 2) {
            layout[i] += velocity[i] - meanX;
            layout[i + 1] += velocity[i + 1] - meanY;
        }
    }
}
