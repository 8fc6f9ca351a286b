package org.gnn4j.cli;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The members of a JSON object, in the order in which they were first added. */
final class JsonObject extends AbstractMap<String, Object> {
    private final Map<String, Object> members = new LinkedHashMap<>();

    JsonObject with(String name, Object value) {
        members.put(name, value);
        return this;
    }

    JsonObject withAll(JsonObject others) {
        members.putAll(others);
        return this;
    }

    /** Adds an array with an object for each item. */
    <T> JsonObject withEach(String name, List<T> items, Function<T, JsonObject> toJson) {
        return with(name, items.stream().map(toJson).toList());
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return members.entrySet();
    }
}
