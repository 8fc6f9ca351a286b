package org.gnn4j.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gnn4j.graph.cell.ColumnChanges;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.store.FeatureRows;
import org.gnn4j.graph.store.NodeIds;
import org.gnn4j.graph.store.Remainder;
import org.gnn4j.matrix.Matrix;

/** Makes a graph from another by copying its arrays. What does not change is shared. */
final class GraphChanges {
    private GraphChanges() {}

    static Graph withoutNodes(Graph base, Collection<String> ids) {
        BitSet removed = new BitSet();
        ids.forEach(id -> removed.set(base.indexOf(id)));
        if (removed.cardinality() == base.nodeCount()) {
            throw new IllegalArgumentException(
                    "all " + base.nodeCount() + " nodes would go; a graph needs at least one");
        }
        return removed.isEmpty() ? base : without(base, new Remainder(base.nodeCount(), removed));
    }

    static Graph withoutEdges(Graph base, List<String> sources, List<String> targets) {
        if (sources.size() != targets.size()) {
            throw new IllegalArgumentException("found " + sources.size() + " sources and " + targets.size()
                    + " targets; expected one of each per edge");
        }
        Remainder rest = Remainder.all(base.nodeCount());
        Iterator<String> others = targets.iterator();
        for (String id : sources) {
            int source = base.indexOf(id), target = base.indexOf(others.next());
            if (base.adjacency().get(source, target) == 0) {
                throw new IllegalArgumentException("the graph has no edge between '" + id + "' and '" + base.id(target)
                        + "'; remove only edges that it has");
            }
            rest.cut(source, target);
        }
        return sources.isEmpty() ? base : without(base, rest);
    }

    private static Graph without(Graph base, Remainder rest) {
        requireUndirected(base.countsDirections());
        int[] nodes = rest.nodes;
        boolean same = rest.hasAllNodes();
        Edges edges = Edges.copyOf(base, rest, base.adjacency().nonZeros(), base.merged(), base.edges.mirrored());
        return assemble(
                base,
                same ? base.ids : base.ids.remaining(rest),
                edges,
                new TypedEdges(base.typed, base, node -> false, rest, edges),
                same
                        ? base.features()
                        : FeatureRows.gather(
                                base.features(), nodes.length, node -> base.features(), node -> nodes[node]),
                column -> same ? column : ColumnChanges.remaining(column, nodes),
                Arrays.stream(nodes).map(base::label).toArray(),
                base.classNames(),
                nodes);
    }

    /**
     * The graph of an overlay, in which old nodes take what it was given for them. Rows are those of {@link Overlay#added}.
     *
     * @param hasFeatures the rows that were given features
     * @param hasCell the rows that were given a cell, for some of the base's columns
     * @param labels by row
     */
    static Graph flatten(
            Overlay overlay, IntPredicate hasFeatures, Map<TypedColumn, BitSet> hasCell, Map<Integer, String> labels) {
        Graph base = overlay.base(), added = overlay.added;
        int[] nodeOfRow = overlay.touchedNodes();
        int old = base.nodeCount(), count = overlay.nodeCount();
        boolean sameEdges = count == old && added.edgeCount() == 0;
        requireUndirected(!sameEdges && base.countsDirections());
        Remainder all = Remainder.all(overlay.nodeCount());
        Edges edges = sameEdges ? base.edges : overlay.edges(all);

        IntPredicate isGiven =
                node -> node >= old || (overlay.touches(node) && hasFeatures.test(overlay.addedRow(node)));
        Matrix features = Arrays.stream(nodeOfRow).noneMatch(isGiven)
                ? base.features()
                : FeatureRows.gather(
                        base.features(),
                        count,
                        node -> (isGiven.test(node) ? added : base).features(),
                        node -> isGiven.test(node) ? overlay.addedRow(node) : node);

        UnaryOperator<TypedColumn> cells = column -> {
            BitSet given = hasCell.getOrDefault(column, new BitSet());
            int[] rows = IntStream.range(0, nodeOfRow.length)
                    .filter(row -> nodeOfRow[row] >= old || given.get(row))
                    .toArray();
            try {
                return rows.length == 0
                        ? column
                        : ColumnChanges.patched(column, count, added.data.find(column.name()), rows, nodeOfRow);
            } catch (Column.CellException refusal) {
                throw refusal.naming(added.id(refusal.node()));
            }
        };

        Set<String> names = new LinkedHashSet<>(base.classNames());
        names.addAll(new TreeSet<>(labels.values()));
        List<String> classNames = List.copyOf(names);
        int[] classOf = Arrays.copyOf(base.labels(), count);
        Arrays.fill(classOf, old, count, Graph.UNLABELLED);
        labels.forEach((row, name) -> classOf[nodeOfRow[row]] = classNames.indexOf(name));

        return assemble(
                base,
                base.ids.plus(IntStream.range(old, count).mapToObj(overlay::id).toList()),
                edges,
                sameEdges ? base.typed : new TypedEdges(base.typed, overlay, overlay::touches, all, edges),
                features,
                cells,
                classOf,
                classNames,
                all.nodes);
    }

    static void requireUndirected(boolean countsDirections) {
        if (countsDirections) {
            throw new IllegalArgumentException(
                    "an overlay or a change of nodes or edges cannot count directions, which changes"
                            + " the cells of old nodes; build the whole graph anew");
        }
    }

    /** {@code oldNodes} has each node's number in the base, or a higher one if it is new. */
    private static Graph assemble(
            Graph base,
            NodeIds ids,
            Edges edges,
            TypedEdges typed,
            Matrix features,
            UnaryOperator<TypedColumn> change,
            int[] classOf,
            List<String> classNames,
            int[] oldNodes) {
        List<TypedColumn> columns = base.data.columns.stream().map(change).toList();
        return new Graph(
                        ids,
                        edges,
                        typed,
                        base.data.with(features, columns),
                        columns.stream().map(Column::new).toList(),
                        Labels.checked(classOf, classNames, ids),
                        List.of(),
                        base.origin(),
                        base.version1)
                .withSplits(base.splits().stream()
                        .map(split -> split.over(oldNodes))
                        .toList());
    }
}
