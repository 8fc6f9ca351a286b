package org.gnn4j.io.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.support.Json;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void writesNestedValuesInTheirOrder() {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("z", Arrays.asList(1, Long.MIN_VALUE, 0.1f, 5e-4, true, null));
        object.put("a", Map.of("empty", List.of(Map.of(), List.of())));
        assertEquals(
                "{\"z\":[1,-9223372036854775808,0.1,5.0E-4,true,null],\"a\":{\"empty\":[{},[]]}}", Json.write(object));
    }

    @Test
    void escapesKeysAndValues() {
        assertEquals("{\"\\\"q\\\"\":\"a\\\\b\\u000a\\u001b图😀\"}", Json.write(Map.of("\"q\"", "a\\b\n\u001b图😀")));
    }

    @Test
    void numbersThatJsonLacksBecomeNull() {
        assertEquals("[null,null]", Json.write(List.of(Double.NaN, Float.NEGATIVE_INFINITY)));
    }

    @Test
    void refusesOtherTypes() {
        assertThrows(IllegalArgumentException.class, () -> Json.write(List.of(new int[] {1})));
    }
}
