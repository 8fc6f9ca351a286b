package org.gnn4j.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gnn4j.graph.Split;

/** How the commands show a split. */
record SplitSizes(int train, int validation, int test) {
    static SplitSizes of(Split split) {
        return new SplitSizes(split.train().length, split.validation().length, split.test().length);
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("train", train);
        json.put("validation", validation);
        json.put("test", test);
        return json;
    }

    String text() {
        return train + " train, " + validation + " validation, " + test + " test";
    }
}
