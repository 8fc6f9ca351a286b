package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.gnn4j.graph.Relation.Direction;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.encode.RowScatter;
import org.gnn4j.graph.store.Categories;
import org.gnn4j.graph.store.EdgeList;
import org.gnn4j.support.Enums;

/** Turns a column of the edges into columns of their ends: one, or where direction counts, one each for in and out. */
record EdgeSummaries(EdgeList edges, int nodeCount, boolean directed) {
    /** A value gives one more tag for each of these percentages of a node's edges that it exceeds. */
    private static final int[] LEVELS = {10, 25, 50, 75};

    /** Calls back with a node and one of its edges. */
    private interface Visitor {
        void visit(int node, int edge);
    }

    /** The mean of the numbers that are not NaN. */
    List<Column> ofNumbers(String name, float[] numbers) {
        if (numbers.length != edges.size()) {
            throw new IllegalArgumentException(
                    "found " + numbers.length + " cells in the edges' column '" + name + "'; expected " + edges.size());
        }
        return sides().map(side -> {
                    double[] sums = new double[nodeCount];
                    int[] counts = new int[nodeCount];
                    forEnds(side, (node, edge) -> {
                        if (!Float.isNaN(numbers[edge])) {
                            sums[node] += numbers[edge];
                            counts[node]++;
                        }
                    });
                    Column.Builder column = Column.builder(nameOf(name, side)).declare(Column.Kind.NUMBER);
                    for (int node = 0; node < nodeCount; node++) {
                        column.value(node, (float) (sums[node] / counts[node]));
                    }
                    return column.build(nodeCount);
                })
                .toList();
    }

    /** The values and their shares as tags, such as {@code card} and {@code card>25%}. New data may then lack a value or add one. */
    List<Column> ofCategories(String name, Categories values) {
        values.requireCount(edges.size(), "cells in the edges' column '" + name + "'");
        return sides().map(side -> {
                    int[] starts = new int[nodeCount + 1];
                    forEnds(side, (node, edge) -> starts[node + 1]++);
                    RowScatter.countsToStarts(starts);
                    int[] next = starts.clone(), byNode = new int[starts[nodeCount]];
                    forEnds(side, (node, edge) -> byNode[next[node]++] = values.position(edge));
                    Column.Builder column = Column.builder(nameOf(name, side)).declare(Column.Kind.TAGS);
                    for (int node = 0; node < nodeCount; node++) {
                        column.value(
                                node, tags(Arrays.copyOfRange(byNode, starts[node], starts[node + 1]), values.names()));
                    }
                    return column.build(nodeCount);
                })
                .toList();
    }

    private static List<String> tags(int[] positions, List<String> names) {
        Arrays.sort(positions);
        List<String> tags = new ArrayList<>();
        for (int from = 0, to = 0; from < positions.length; from = to) {
            while (to < positions.length && positions[to] == positions[from]) {
                to++;
            }
            if (positions[from] >= 0) {
                tags.add(names.get(positions[from]));
                for (int i = 0; i < LEVELS.length && 100L * (to - from) > (long) LEVELS[i] * positions.length; i++) {
                    tags.add(names.get(positions[from]) + ">" + LEVELS[i] + "%");
                }
            }
        }
        return tags;
    }

    private Stream<Direction> sides() {
        return directed ? Stream.of(Direction.IN, Direction.OUT) : Stream.of(Direction.BOTH);
    }

    private static String nameOf(String name, Direction side) {
        return name + NodeData.OF_EDGES + (side == Direction.BOTH ? "" : " " + Enums.spelling(side));
    }

    private void forEnds(Direction side, Visitor visitor) {
        edges.joining().forEach(edge -> {
            if (side != Direction.IN) {
                visitor.visit(edges.source(edge), edge);
            }
            if (side != Direction.OUT) {
                visitor.visit(edges.target(edge), edge);
            }
        });
    }
}
