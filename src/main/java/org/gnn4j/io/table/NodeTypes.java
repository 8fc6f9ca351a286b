package org.gnn4j.io.table;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.id.IdNumbers;

/** The type of each node, for the relations: from a column, or else its id space or its file's name. */
final class NodeTypes {
    private final IdNumbers names = new IdNumbers();
    private final IntStream.Builder ofRows = IntStream.builder();

    /** Tables with the same columns, such as one to train on and one to test on, hold one type. The first names it. */
    private final Map<Set<String>, String> fileByColumns = new HashMap<>();

    /** Whether the types are ignored, or are the labels, which they would give away. */
    boolean unusable;

    String ofFile(String name, Set<String> featureColumns) {
        return fileByColumns.computeIfAbsent(featureColumns, absent -> name);
    }

    /** Takes the type of the next node that has a row. */
    void add(String type) {
        ofRows.add(type.isEmpty() ? -1 : names.number(type));
    }

    /** A node without a row has its id space, or else the one type that all others have. */
    void addTo(IndexedGraphBuilder graph, NodeIndex nodes) {
        if (names.size() == 0 && nodes.spaces.all.size() < 2) {
            return;
        }
        int sole = names.size() == 1 ? 0 : -1;
        for (int node = nodes.rowCount(); node < nodes.ids.size(); node++) {
            String space = nodes.spaces.all.size() < 2 ? "" : nodes.spaces.ofId(nodes.ids.id(node));
            ofRows.add(space.isEmpty() ? sole : names.number(space));
        }
        if (!unusable && names.size() > 0 && names.size() <= EdgeCells.MOST_VALUES) {
            graph.nodeTypes(ofRows.build().toArray(), names.ids());
        }
    }
}
