package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gnn4j.graph.Relation.Direction;
import org.gnn4j.graph.encode.RowScatter;
import org.gnn4j.graph.store.Categories;
import org.gnn4j.graph.store.EdgeList;
import org.gnn4j.graph.store.Remainder;
import org.gnn4j.matrix.CsrMatrix;

/** Each edge's relation. Its memory follows the edges, and is next to none where all have the same. */
final class TypedEdges {
    /** So that three types and a direction fit one {@code long}. */
    private static final int MOST_TYPES = 1 << 20;

    final Categories nodeTypes;
    private final List<Relation> relations = new ArrayList<>();
    private final Map<Long, Integer> numbers = new HashMap<>();
    private final Map<Relation, Integer> counts = new LinkedHashMap<>();

    /** Null if there is one relation. */
    private int[] starts;

    /** For each node in turn, ascending: a relation's number in the upper half, and a neighbour in the lower. */
    private long[] ends;

    TypedEdges(EdgeList list, CsrMatrix merged, Categories nodeTypes, Categories edgeTypes, boolean directed) {
        this.nodeTypes = nodeTypes;
        nodeTypes.requireCount(merged.rows(), "node types");
        edgeTypes.requireCount(list.size(), "edge types");
        if (Math.max(nodeTypes.names().size(), edgeTypes.names().size()) >= MOST_TYPES) {
            throw new IllegalArgumentException("found over a million types; give such values as a column");
        }
        if (directed || nodeTypes.vary() || edgeTypes.vary()) {
            file(list, merged.rows(), edgeTypes, directed);
            dropRepeats();
        } else if (list.size() > 0) {
            relations.add(new Relation(nodeTypes.name(0), edgeTypes.name(0), Direction.BOTH, nodeTypes.name(0)));
            counts.put(relations.get(0), merged.nonZeros());
        }
    }

    /** What stays of a view, whose nodes have the edges that they have in {@code old} unless they are touched. */
    TypedEdges(TypedEdges old, GraphView view, IntPredicate touched, Remainder rest, Edges merged) {
        nodeTypes = Categories.of(rest.nodes.length, node -> view.nodeType(rest.nodes[node]));
        Map<Relation, Integer> places = new LinkedHashMap<>();
        old.relations.forEach(relation -> places.put(relation, places.size()));
        view.relations().keySet().forEach(relation -> places.putIfAbsent(relation, places.size()));
        relations.addAll(places.keySet());
        if (relations.size() > 1) {
            starts = new int[rest.nodes.length + 1];
            ends = new long[view.relations().values().stream().reduce(0, Math::addExact)];
            for (int row = 0; row < rest.nodes.length; row++) {
                int node = rest.nodes[row];
                IntUnaryOperator far = rest.neighboursOf(node);
                starts[row + 1] = starts[row];
                if (old.starts == null || touched.test(node)) {
                    for (Map.Entry<Relation, int[]> group :
                            view.neighboursByRelation(node).entrySet()) {
                        for (int neighbour : group.getValue()) {
                            append(row, places.get(group.getKey()), far.applyAsInt(neighbour));
                        }
                    }
                } else {
                    for (int i = old.starts[node]; i < old.starts[node + 1]; i++) {
                        append(row, old.relationAt(i), far.applyAsInt((int) old.ends[i]));
                    }
                }
            }
            dropRepeats();
        } else {
            relations.forEach(only -> counts.put(only, merged.adjacency().nonZeros()));
        }
        counts.values().removeIf(count -> count == 0);
    }

    private void append(int node, int relation, int neighbour) {
        if (neighbour != Remainder.GONE) {
            ends[starts[node + 1]++] = ((long) relation << Integer.SIZE) | neighbour;
        }
    }

    private void file(EdgeList list, int nodeCount, Categories edgeTypes, boolean directed) {
        starts = new int[nodeCount + 1];
        list.joining().forEach(edge -> {
            starts[list.source(edge) + 1]++;
            starts[list.target(edge) + 1]++;
        });
        RowScatter.countsToStarts(starts);
        ends = new long[starts[nodeCount]];
        int[] next = starts.clone();
        list.joining().forEach(edge -> {
            int source = list.source(edge), target = list.target(edge);
            ends[next[source]++] = end(source, edgeTypes, edge, directed ? Direction.OUT : Direction.BOTH, target);
            ends[next[target]++] = end(target, edgeTypes, edge, directed ? Direction.IN : Direction.BOTH, source);
        });
    }

    private long end(int node, Categories edgeTypes, int edge, Direction direction, int neighbour) {
        long key = ((nodeTypes.position(node) + 1L) * MOST_TYPES + edgeTypes.position(edge) + 1) * MOST_TYPES
                + nodeTypes.position(neighbour)
                + 1;
        if (numbers.putIfAbsent(direction == Direction.IN ? ~key : key, relations.size()) == null) {
            relations.add(
                    new Relation(nodeTypes.name(node), edgeTypes.name(edge), direction, nodeTypes.name(neighbour)));
        }
        return ((long) numbers.get(direction == Direction.IN ? ~key : key) << Integer.SIZE) | neighbour;
    }

    private void dropRepeats() {
        int[] sizes = new int[relations.size()];
        int kept = 0;
        for (int node = 0; node + 1 < starts.length; node++) {
            int from = starts[node];
            Arrays.sort(ends, from, starts[node + 1]);
            starts[node] = kept;
            for (int i = from; i < starts[node + 1]; i++) {
                if (kept == starts[node] || ends[i] != ends[kept - 1]) {
                    sizes[relationAt(i)]++;
                    ends[kept++] = ends[i];
                }
            }
        }
        starts[starts.length - 1] = kept;
        ends = Arrays.copyOf(ends, kept);
        for (int relation = 0; relation < sizes.length; relation++) {
            counts.put(relations.get(relation), sizes[relation]);
        }
    }

    private int relationAt(int end) {
        return (int) (ends[end] >> Integer.SIZE);
    }

    /** How many neighbours all nodes together have in each relation. */
    Map<Relation, Integer> counts() {
        return Collections.unmodifiableMap(counts);
    }

    /** {@code all} are the node's neighbours in the merged graph. */
    Map<Relation, int[]> of(int node, Neighbours all) {
        if (starts == null) {
            return all.count() == 0
                    ? Map.of()
                    : Map.of(
                            relations.get(0),
                            IntStream.range(0, all.count()).map(all::node).toArray());
        }
        Map<Relation, int[]> byRelation = new LinkedHashMap<>();
        for (int from = starts[node], to = from; from < starts[node + 1]; from = to) {
            while (to < starts[node + 1] && relationAt(to) == relationAt(from)) {
                to++;
            }
            int[] neighbours = new int[to - from];
            for (int i = from; i < to; i++) {
                neighbours[i - from] = (int) ends[i];
            }
            byRelation.put(relations.get(relationAt(from)), neighbours);
        }
        return byRelation;
    }

    long bytes() {
        return starts == null ? 0 : 2L * Integer.BYTES * starts.length + (long) Long.BYTES * ends.length;
    }
}
