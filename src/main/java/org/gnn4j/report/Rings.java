package org.gnn4j.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.train.Explanation.Node;

/**
 * Places an explanation's nodes round the explained one, which is at (0, 0), on a ring for each hop. Each branch of the
 * shortest paths has a sector to itself, and each ring is wide enough to keep its nodes apart.
 */
final class Rings {
    private final List<Node> nodes;
    private final int[] ring;
    private final double[] angle;
    private final double[] radii;

    /** A layout in which no two nodes are nearer than the spacing. Those without a path lie on a last ring. */
    Rings(List<Node> nodes, double spacing) {
        int furthest = nodes.stream().mapToInt(Node::hops).max().orElseThrow();
        this.nodes = nodes;
        this.ring = nodes.stream()
                .mapToInt(node -> node.hops() == Node.UNCONNECTED ? furthest + 1 : node.hops())
                .toArray();
        this.angle = new double[nodes.size()];
        this.radii = new double[IntStream.of(ring).max().orElseThrow() + 1];
        shareOutAngles();
        for (int r = 1; r < radii.length; r++) {
            radii[r] = Math.max(radii[r - 1] + spacing, spacing / (2 * Math.sin(narrowestGap(r) / 2)));
        }
    }

    double x(int node) {
        return radii[ring[node]] * Math.sin(angle[node]);
    }

    double y(int node) {
        return -radii[ring[node]] * Math.cos(angle[node]);
    }

    /** The number of rings, the centre included. */
    int count() {
        return radii.length;
    }

    double radius(int index) {
        return radii[index];
    }

    /** Each node gets an equal share for each end of a path that leads through it. */
    private void shareOutAngles() {
        List<Integer> outwards = IntStream.range(0, ring.length)
                .boxed()
                .sorted(Comparator.comparingInt(node -> ring[node]))
                .toList();
        int centre = outwards.get(0);
        int[] ends = new int[ring.length], nextFree = new int[ring.length];
        for (int i = ring.length - 1; i > 0; i--) {
            int node = outwards.get(i);
            ends[node] = Math.max(1, ends[node]);
            ends[parent(node, centre)] += ends[node];
        }
        for (int node : outwards.subList(1, ring.length)) {
            nextFree[node] = nextFree[parent(node, centre)];
            nextFree[parent(node, centre)] += ends[node];
            angle[node] = 2 * Math.PI * (nextFree[node] + ends[node] / 2.0) / ends[centre];
        }
    }

    private int parent(int node, int centre) {
        return nodes.get(node).via() < 0 ? centre : nodes.get(node).via();
    }

    private double narrowestGap(int index) {
        double[] angles = IntStream.range(0, ring.length)
                .filter(node -> ring[node] == index)
                .mapToDouble(node -> angle[node])
                .sorted()
                .toArray();
        double narrowest = Math.min(Math.PI, angles[0] + 2 * Math.PI - angles[angles.length - 1]);
        for (int i = 1; i < angles.length; i++) {
            narrowest = Math.min(narrowest, angles[i] - angles[i - 1]);
        }
        return narrowest;
    }
}
