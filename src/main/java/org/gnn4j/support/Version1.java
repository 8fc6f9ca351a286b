package org.gnn4j.support;

import java.util.HashMap;
import java.util.Map;

/** What files of version 1 leave unsaid. */
public final class Version1 {
    /** The settings that came later, with the values that do as was done then. So today's defaults are free to differ. */
    public static final Map<String, String> SETTINGS = Map.of(
            "metric", "accuracy", "tolerance", "0.0", "structure", "none", "averaging", "0.0", "calibrate", "false");

    private Version1() {}

    /** The old values of the settings that a model has and a file lacks. */
    public static Map<String, String> lackedBy(Map<String, String> saved, Map<String, ?> settings) {
        Map<String, String> lacked = new HashMap<>(SETTINGS);
        lacked.keySet().removeIf(name -> saved.containsKey(name) || !settings.containsKey(name));
        return lacked;
    }
}
