package org.gnn4j.report;

import java.util.Arrays;
import org.gnn4j.matrix.Workers;

/**
 * The sums over all pairs in the gradient of {@link Tsne}, where {@code q = 1 / (1 + d²)}. This is Barnes-Hut between
 * two cells at a time: a distant cell acts as one point, and its force is taken as linear across the cell that feels it.
 */
final class Repulsion {
    /** Two cells are distant if their radii add up to less than this share of {@code √(1 + d²)}. */
    private static final float OPENING = 0.4f;

    /** Each subtree is one thread's at a time, so every sum has a fixed order. */
    private static final int SUBTREES = 32;

    private static final int POINT_COST = 1000;

    // A cell's field: the force of distant cells at its centre, and that force's symmetric matrix of derivatives.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int XX = 2;
    private static final int XY = 3;
    private static final int YY = 4;
    private static final int FIELD = 5;

    /** {@code Σ q²·(own place − other place)} for each point, as x, y, x, y. */
    final float[] forces;

    private final PlaneTree tree;
    private final float[] fields;

    Repulsion(float[] layout) {
        this.forces = new float[layout.length];
        this.tree = new PlaneTree(layout);
        this.fields = new float[2 * tree.leaves * FIELD];
    }

    /** Fills {@link #forces} for the layout as it is now, and returns {@code Σ q} over the ordered pairs. */
    double compute(Workers workers) {
        tree.update();
        Arrays.fill(forces, 0);
        Arrays.fill(fields, 0);
        int subtrees = Math.min(SUBTREES, tree.leaves);
        return workers.sumRows(subtrees, POINT_COST * tree.size[subtrees], (from, to) -> {
            double sum = 0;
            for (int cell = subtrees + from; cell < subtrees + to; cell++) {
                // The sum includes each point with itself, where q = 1.
                sum += repel(cell, 1) - tree.size[cell];
                spreadField(cell);
            }
            return sum;
        });
    }

    /** Adds the source's force on the target, and returns their {@code Σ q}. */
    private double repel(int target, int source) {
        float dx = tree.centreX[target] - tree.centreX[source], dy = tree.centreY[target] - tree.centreY[source];
        float softened = 1 + dx * dx + dy * dy, reach = tree.radius[target] + tree.radius[source];
        if (reach * reach < OPENING * OPENING * softened) {
            float q = 1 / softened, force = tree.size[source] * q * q, slope = -4 * force * q;
            int at = target * FIELD;
            fields[at + X] += force * dx;
            fields[at + Y] += force * dy;
            fields[at + XX] += force + slope * dx * dx;
            fields[at + XY] += slope * dx * dy;
            fields[at + YY] += force + slope * dy * dy;
            return (double) q * tree.size[source] * tree.size[target];
        }
        if (source < tree.leaves && (target >= tree.leaves || tree.radius[source] >= tree.radius[target])) {
            return repel(target, 2 * source) + repel(target, 2 * source + 1);
        }
        return target < tree.leaves
                ? repel(2 * target, source) + repel(2 * target + 1, source)
                : repelPoints(target, source);
    }

    private double repelPoints(int target, int source) {
        float[] x = tree.x, y = tree.y;
        int from = tree.start[source], to = from + tree.size[source];
        double total = 0;
        for (int i = tree.start[target], end = i + tree.size[target]; i < end; i++) {
            float sum = 0, forceX = 0, forceY = 0;
            for (int j = from; j < to; j++) {
                float dx = x[i] - x[j], dy = y[i] - y[j], q = 1 / (1 + dx * dx + dy * dy);
                sum += q;
                forceX += q * q * dx;
                forceY += q * q * dy;
            }
            forces[2 * tree.order[i]] += forceX;
            forces[2 * tree.order[i] + 1] += forceY;
            total += sum;
        }
        return total;
    }

    /** Passes a cell's field to its children, and in the end to its points. */
    private void spreadField(int cell) {
        if (cell >= tree.leaves) {
            for (int i = tree.start[cell]; i < tree.start[cell] + tree.size[cell]; i++) {
                addForce(cell, tree.x[i], tree.y[i], forces, 2 * tree.order[i]);
            }
            return;
        }
        for (int child = 2 * cell; child <= 2 * cell + 1; child++) {
            addForce(cell, tree.centreX[child], tree.centreY[child], fields, child * FIELD);
            for (int derivative = XX; derivative <= YY; derivative++) {
                fields[child * FIELD + derivative] += fields[cell * FIELD + derivative];
            }
            spreadField(child);
        }
    }

    private void addForce(int cell, float x, float y, float[] out, int outAt) {
        float dx = x - tree.centreX[cell], dy = y - tree.centreY[cell];
        int at = cell * FIELD;
        out[outAt + X] += fields[at + X] + fields[at + XX] * dx + fields[at + XY] * dy;
        out[outAt + Y] += fields[at + Y] + fields[at + XY] * dx + fields[at + YY] * dy;
    }
}
