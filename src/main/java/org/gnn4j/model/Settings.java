package org.gnn4j.model;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.support.Enums;

/** Reads, changes and checks the components of a record by name, looking into the records that it holds. */
final class Settings {
    private static final int MAX_WIDTH = 16_384;
    private static final int MAX_LAYERS = 4096;

    private Settings() {}

    static Map<String, Object> of(Object owner) {
        Map<String, Object> settings = new LinkedHashMap<>();
        if (owner instanceof Record) {
            for (RecordComponent component : owner.getClass().getRecordComponents()) {
                Object value = read(component, owner);
                settings.putAll(
                        value instanceof Record ? of(value) : Collections.singletonMap(component.getName(), value));
            }
        }
        return Collections.unmodifiableMap(settings);
    }

    static Map<String, String> asText(Map<String, Object> settings) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Map.Entry<String, Object> setting : settings.entrySet()) {
            Object value = setting.getValue();
            if (value instanceof Enum<?> constant) {
                texts.put(setting.getKey(), Enums.spelling(constant));
            } else if (value instanceof Number || value instanceof Boolean || value instanceof String) {
                texts.put(setting.getKey(), value.toString());
            }
        }
        return Collections.unmodifiableMap(texts);
    }

    static Architecture with(Architecture architecture, Map<String, ?> changes) {
        Set<String> names = of(architecture).keySet();
        for (String name : changes.keySet()) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(architecture.name() + " has no setting '" + name + "'; choose from "
                        + String.join(", ", names));
            }
        }
        return (Architecture) rebuild(architecture, changes);
    }

    static Object rebuild(Object owner, Map<String, ?> changes) {
        RecordComponent[] components = owner.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            types[i] = components[i].getType();
            values[i] = read(components[i], owner);
            String name = components[i].getName();
            if (values[i] instanceof Record) {
                values[i] = rebuild(values[i], changes);
            } else if (changes.containsKey(name)) {
                values[i] = parse(name, changes.get(name).toString().strip(), types[i]);
            }
        }
        try {
            Constructor<?> constructor = owner.getClass().getDeclaredConstructor(types);
            constructor.trySetAccessible();
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException failure) {
            throw unwrapped(failure, owner);
        }
    }

    private static Object read(RecordComponent component, Object owner) {
        try {
            component.getAccessor().trySetAccessible();
            return component.getAccessor().invoke(owner);
        } catch (ReflectiveOperationException failure) {
            throw unwrapped(failure, owner);
        }
    }

    private static RuntimeException unwrapped(ReflectiveOperationException failure, Object owner) {
        return failure.getCause() instanceof RuntimeException refusal
                ? refusal
                : new IllegalStateException(
                        "make " + owner.getClass().getName() + " public, in an exported package", failure);
    }

    private static Object parse(String name, String text, Class<?> type) {
        try {
            if (type == int.class) {
                return Integer.valueOf(text);
            }
            if (type == double.class) {
                return Double.valueOf(text);
            }
        } catch (NumberFormatException notANumber) {
            throw outOfRange(name, "'" + text + "'", type == int.class ? "a whole number" : "a number");
        }
        Object[] choices = type == boolean.class ? new Object[] {true, false} : type.getEnumConstants();
        if (choices == null) {
            throw new IllegalArgumentException(name + " is not an int, double, boolean or enum: use the constructor");
        }
        List<String> spellings = new ArrayList<>();
        for (Object choice : choices) {
            String spelling = choice instanceof Enum<?> constant ? Enums.spelling(constant) : choice.toString();
            if (spelling.equalsIgnoreCase(text.replace('_', '-'))) {
                return choice;
            }
            spellings.add(spelling);
        }
        throw outOfRange(name, "'" + text + "'", "one of " + String.join(", ", spellings));
    }

    static void requireWidth(String name, int value) {
        requireCount(name, value, 1, MAX_WIDTH);
    }

    static void requireLayers(int value) {
        requireCount("layers", value, 1, MAX_LAYERS);
    }

    static void requireCount(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw outOfRange(name, value, most == Integer.MAX_VALUE ? "at least " + least : least + " to " + most);
        }
    }

    static void requireAmount(String name, double value) {
        requireAtLeast(name, value, 0);
    }

    static void requireAtLeast(String name, double value, double least) {
        if (!(value >= least && Double.isFinite(value))) {
            throw outOfRange(name, value, "a finite number of at least " + (least == 0 ? "0" : least));
        }
    }

    static void requireRate(String name, double value) {
        if (!(value >= 0 && value < 1)) {
            throw outOfRange(name, value, "at least 0 and below 1");
        }
    }

    private static IllegalArgumentException outOfRange(String name, Object value, String expected) {
        return new IllegalArgumentException(name + " is " + value + "; expected " + expected);
    }
}
