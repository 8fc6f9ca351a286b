package org.gnn4j.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Named plain values, as JSON holds them: the form in which fitted things go to a file and come back. Reading a value
 * that is absent or of another type gives an {@link IllegalArgumentException} that names it. Not thread-safe.
 */
public final class Snapshot {
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final String place;

    /** Starts with no values. */
    public Snapshot() {
        this("the snapshot");
    }

    private Snapshot(String place) {
        this.place = place;
    }

    /** Takes the values of a map. Messages call it {@code place}. */
    public static Snapshot of(String place, Object map) {
        if (!(map instanceof Map<?, ?> members)) {
            throw new IllegalArgumentException(place + " is missing or damaged; expected named values");
        }
        Snapshot snapshot = new Snapshot(place);
        for (Map.Entry<?, ?> member : members.entrySet()) {
            snapshot.values.put(String.valueOf(member.getKey()), member.getValue());
        }
        return snapshot;
    }

    /** Adds a text, number, boolean or snapshot, or a list or map of these, or a float array. */
    public Snapshot put(String name, Object value) {
        values.put(name, plain(value));
        return this;
    }

    /** The values as maps, lists, texts, numbers and booleans. */
    public Map<String, Object> toMap() {
        return Collections.unmodifiableMap(values);
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String text(String name) {
        return as(String.class, name, values.get(name));
    }

    public boolean flag(String name) {
        return as(Boolean.class, name, values.get(name));
    }

    public double number(String name) {
        return finite(name, values.get(name));
    }

    /** A whole number of at least 0. */
    public int count(String name) {
        double number = number(name);
        if (number < 0 || number != (int) number) {
            throw refusal(name, "a whole number of at least 0");
        }
        return (int) number;
    }

    public Snapshot part(String name) {
        return of("'" + name + "' in " + place, values.get(name));
    }

    public List<Snapshot> parts(String name) {
        List<Snapshot> parts = new ArrayList<>();
        for (Object element : list(name)) {
            parts.add(of("'" + name + "' in " + place, element));
        }
        return parts;
    }

    public List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        for (Object element : list(name)) {
            texts.add(as(String.class, name, element));
        }
        return List.copyOf(texts);
    }

    public double[] numbers(String name) {
        List<?> elements = list(name);
        double[] numbers = new double[elements.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = finite(name, elements.get(i));
        }
        return numbers;
    }

    /** Exactly {@code count} floats. */
    public float[] floats(String name, int count) {
        double[] numbers = numbers(name);
        if (numbers.length != count) {
            throw refusal(name, count + " numbers");
        }
        float[] floats = new float[count];
        for (int i = 0; i < count; i++) {
            floats[i] = (float) numbers[i];
        }
        return floats;
    }

    /** The refusal of a value that is not what its reader expected. */
    public IllegalArgumentException refusal(String name, String expected) {
        return new IllegalArgumentException(
                "'" + name + "' in " + place + " is " + (has(name) ? "damaged" : "missing") + "; expected " + expected);
    }

    private List<?> list(String name) {
        return as(List.class, name, values.get(name));
    }

    private double finite(String name, Object value) {
        double number = as(Number.class, name, value).doubleValue();
        if (!Double.isFinite(number)) {
            throw refusal(name, "a finite number");
        }
        return number;
    }

    private <T> T as(Class<T> type, String name, Object value) {
        if (!type.isInstance(value)) {
            throw refusal(name, "a " + type.getSimpleName());
        }
        return type.cast(value);
    }

    /** Floats become doubles, so that their text is not rounded twice on the way back. */
    private static Object plain(Object value) {
        List<Object> elements = new ArrayList<>();
        if (value instanceof float[] floats) {
            for (float number : floats) {
                elements.add((double) number);
            }
            return elements;
        }
        if (value instanceof List<?> list) {
            for (Object element : list) {
                elements.add(plain(element));
            }
            return elements;
        }
        if (value instanceof Float number) {
            return number.doubleValue();
        }
        return value instanceof Snapshot part ? part.toMap() : value;
    }

    /** All values, each of which must be a text, in a new map. */
    public Map<String, String> asTexts() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (String name : toMap().keySet()) {
            texts.put(name, text(name));
        }
        return texts;
    }
}
