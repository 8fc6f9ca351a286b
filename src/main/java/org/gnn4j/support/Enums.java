package org.gnn4j.support;

import java.util.Locale;
import java.util.Optional;

/** How constants are spelled in options, settings and files. */
public final class Enums {
    private Enums() {}

    /** {@code best-loss} for {@code BEST_LOSS}. */
    public static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant with this spelling or name, in any letter case. */
    public static <T extends Enum<T>> Optional<T> find(Class<T> type, String text) {
        for (T constant : type.getEnumConstants()) {
            if (spelling(constant).equalsIgnoreCase(text.replace('_', '-'))) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
