package org.gnn4j.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Node ids in both directions. Ids that only repeat the node's number are not stored. */
final class NodeIds {
    static final int ABSENT = -1;

    private final int count;
    private final List<String> names;
    private final Map<String, Integer> nodes;

    private NodeIds(int count, List<String> names, Map<String, Integer> nodes) {
        this.count = count;
        this.names = names;
        this.nodes = nodes;
    }

    static NodeIds numbered(int count) {
        return new NodeIds(count, List.of(), Map.of());
    }

    static NodeIds named(List<String> ids) {
        List<String> names = List.copyOf(ids);
        if (areNumbers(names)) {
            return numbered(names.size());
        }
        Map<String, Integer> nodes = new HashMap<>();
        for (int node = 0; node < names.size(); node++) {
            Integer earlier = nodes.put(names.get(node), node);
            if (earlier != null) {
                throw new IllegalArgumentException("nodes " + earlier + " and " + node + " both have the id '"
                        + names.get(node) + "'; ids must be unique");
            }
        }
        return new NodeIds(names.size(), names, nodes);
    }

    int count() {
        return count;
    }

    String id(int node) {
        Objects.checkIndex(node, count);
        return names.isEmpty() ? Integer.toString(node) : names.get(node);
    }

    int find(String id) {
        if (!names.isEmpty()) {
            return nodes.getOrDefault(id, ABSENT);
        }
        try {
            int node = Integer.parseInt(id);
            // Ids are text: "007" and "+7" are not "7".
            return node >= 0 && node < count && id(node).equals(id) ? node : ABSENT;
        } catch (NumberFormatException notANumber) {
            return ABSENT;
        }
    }

    /** Refuses something that should have one entry for each node and has {@code found}. */
    void requireOneEach(int found, String what) {
        if (found != count) {
            throw new IllegalArgumentException(
                    "found " + found + " " + what + " for " + count + " nodes; expected one for each node");
        }
    }

    private static boolean areNumbers(List<String> names) {
        for (int node = 0; node < names.size(); node++) {
            if (!names.get(node).equals(Integer.toString(node))) {
                return false;
            }
        }
        return true;
    }
}
