package org.gnn4j.report;

import org.gnn4j.support.Ranges;

/**
 * A balanced k-d tree over moving points in the plane. Cell 1 is the root, and cell {@code c} has the children
 * {@code 2c} and {@code 2c + 1}. A cell's points are next to each other in {@link #order}.
 */
final class PlaneTree {
    private static final int MOST_IN_LEAF = 10;

    /** Cells are measured anew at each update, so a stale order costs a little time and no accuracy. */
    private static final int UPDATES_PER_SORT = 8;

    /** The number of leaves, which is also the first leaf's. */
    final int leaves;

    // By place in the tree's order.
    final int[] order;
    final float[] x;
    final float[] y;

    // By cell.
    final int[] start;
    final int[] size;
    final float[] centreX;
    final float[] centreY;

    /** The root of the mean squared distance from the centre. */
    final float[] radius;

    private final float[] layout;
    private int updates;

    /** Follows this array of x, y, x, y. */
    PlaneTree(float[] layout) {
        int points = layout.length / 2;
        this.layout = layout;
        this.leaves = Integer.highestOneBit(Math.max(1, 2 * ((points - 1) / MOST_IN_LEAF)));
        this.order = Ranges.upTo(points);
        this.x = new float[points];
        this.y = new float[points];
        this.start = new int[2 * leaves];
        this.size = new int[2 * leaves];
        this.centreX = new float[2 * leaves];
        this.centreY = new float[2 * leaves];
        this.radius = new float[2 * leaves];

        size[1] = points;
        for (int cell = 1; cell < leaves; cell++) {
            size[2 * cell] = size[cell] / 2;
            size[2 * cell + 1] = size[cell] - size[cell] / 2;
            start[2 * cell] = start[cell];
            start[2 * cell + 1] = start[cell] + size[cell] / 2;
        }
    }

    /** Catches up with the points' moves. */
    void update() {
        if (updates++ % UPDATES_PER_SORT == 0) {
            for (int cell = 1; cell < leaves; cell++) {
                halve(cell, extent(cell, 0) > extent(cell, 1) ? 0 : 1);
            }
        }
        for (int leaf = leaves; leaf < 2 * leaves; leaf++) {
            measureLeaf(leaf);
        }
        for (int cell = leaves - 1; cell > 0; cell--) {
            measureParent(cell);
        }
    }

    private float coordinate(int place, int axis) {
        return layout[2 * order[place] + axis];
    }

    private float extent(int cell, int axis) {
        float least = Float.POSITIVE_INFINITY, most = Float.NEGATIVE_INFINITY;
        for (int i = start[cell]; i < start[cell] + size[cell]; i++) {
            float value = coordinate(i, axis);
            least = value < least ? value : least;
            most = value > most ? value : most;
        }
        return most - least;
    }

    /** Hoare's selection: moves the points below the median into the first child. */
    private void halve(int cell, int axis) {
        int low = start[cell], high = low + size[cell] - 1, middle = start[2 * cell + 1];
        while (low < high) {
            float pivot = coordinate(middle, axis);
            int i = low, j = high;
            while (i <= j) {
                while (coordinate(i, axis) < pivot) {
                    i++;
                }
                while (coordinate(j, axis) > pivot) {
                    j--;
                }
                if (i <= j) {
                    int point = order[i];
                    order[i++] = order[j];
                    order[j--] = point;
                }
            }
            low = j < middle ? i : low;
            high = middle < i ? j : high;
        }
    }

    private void measureLeaf(int leaf) {
        int from = start[leaf], to = from + size[leaf];
        float sumX = 0, sumY = 0, squares = 0;
        for (int i = from; i < to; i++) {
            x[i] = coordinate(i, 0);
            y[i] = coordinate(i, 1);
            sumX += x[i];
            sumY += y[i];
        }
        centreX[leaf] = sumX / size[leaf];
        centreY[leaf] = sumY / size[leaf];
        for (int i = from; i < to; i++) {
            float dx = x[i] - centreX[leaf], dy = y[i] - centreY[leaf];
            squares += dx * dx + dy * dy;
        }
        radius[leaf] = (float) Math.sqrt(squares / size[leaf]);
    }

    private void measureParent(int cell) {
        int a = 2 * cell, b = a + 1;
        float shareA = (float) size[a] / size[cell], shareB = 1 - shareA;
        float dx = centreX[b] - centreX[a], dy = centreY[b] - centreY[a];
        centreX[cell] = centreX[a] + shareB * dx;
        centreY[cell] = centreY[a] + shareB * dy;
        float within = shareA * radius[a] * radius[a] + shareB * radius[b] * radius[b];
        radius[cell] = (float) Math.sqrt(within + shareA * shareB * (dx * dx + dy * dy));
    }
}
