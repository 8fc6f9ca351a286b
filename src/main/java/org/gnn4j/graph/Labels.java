package org.gnn4j.graph;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gnn4j.graph.store.NodeIds;

/** Each node's class, checked against the class names. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Labels(int[] classOf, List<String> classNames, int labelledCount) {
    static Labels checked(int[] labels, List<String> classNames, NodeIds ids) {
        ids.requireOneEach(labels.length, "labels");
        if (classNames.size() > Graph.MAX_CLASSES) {
            throw new IllegalArgumentException("found " + classNames.size() + " classes, but the limit is "
                    + Graph.MAX_CLASSES + "; are the labels ids or amounts? Choose other labels, or group them");
        }
        int[] classOf = labels.clone();
        Set<String> seen = new HashSet<>();
        for (String name : classNames) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException("two classes are named '" + name + "'; names must be unique");
            }
        }
        int labelled = 0;
        for (int node = 0; node < classOf.length; node++) {
            int label = classOf[node];
            if (label < Graph.UNLABELLED || label >= seen.size()) {
                throw new IllegalArgumentException("node '" + ids.id(node) + "' has the label " + label
                        + "; expected one of " + seen.size() + " classes counted from 0, or -1 for none");
            }
            labelled += label == Graph.UNLABELLED ? 0 : 1;
        }
        return new Labels(classOf, List.copyOf(classNames), labelled);
    }
}
