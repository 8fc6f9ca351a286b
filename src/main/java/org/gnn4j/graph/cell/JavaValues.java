package org.gnn4j.graph.cell;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.sql.Clob;
import java.sql.SQLException;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.Date;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Writes one Java value as a file would hold it, so that rows from a database and from a file encode alike.
 *
 * @param hints those of the column, which are told of a list
 * @param refusal makes the exception for this cell from the problem with it
 */
public record JavaValues(TypeInference.Hints hints, Function<String, IllegalArgumentException> refusal) {

    @SuppressWarnings("JavaUtilDate") // JDBC gives it.
    public String toText(Object value) {
        if (value == null) {
            return "";
        } else if (value instanceof Double || value instanceof Float) {
            return fraction((Number) value);
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof ZonedDateTime time) {
            return time.toOffsetDateTime().toString();
        } else if (value instanceof Date date) {
            // JDBC's subclasses print what the database holds; Date itself prints in this machine's time zone.
            return date.getClass() == Date.class ? date.toInstant().toString() : value.toString();
        } else if (value.getClass().isArray() && !(value instanceof byte[] || value instanceof char[])) {
            return join(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        } else if (value instanceof Collection<?> tags) {
            return join(tags);
        }
        boolean printable = value instanceof CharSequence
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof TemporalAccessor
                || value instanceof UUID;
        return printable ? value.toString() : fetch(value);
    }

    private String fraction(Number number) {
        if (Double.isInfinite(number.doubleValue())) {
            throw refusal.apply("has " + number + "; expected a finite number, or null");
        }
        return Double.isNaN(number.doubleValue())
                ? ""
                : new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
    }

    private String join(Collection<?> tags) {
        StringJoiner joined = new StringJoiner(String.valueOf(Tokens.LIST_SEPARATOR));
        for (Object tag : tags) {
            joined.add(toText(tag));
        }
        hints.lists = true;
        return joined.toString();
    }

    private String fetch(Object value) {
        boolean hasJdbc = ModuleLayer.boot().findModule("java.sql").isPresent();
        String text = hasJdbc ? new Jdbc().fetch(value) : null;
        if (text == null) {
            throw refusal.apply("has a " + value.getClass().getTypeName()
                    + "; expected a number, boolean, text, date or list of tags, so convert it or leave it out");
        }
        return text;
    }

    /** A class of its own, so that nothing loads it where {@code java.sql} is absent. */
    private final class Jdbc {
        /** Null unless the value is an array or a CLOB. */
        String fetch(Object value) {
            try {
                if (value instanceof java.sql.Array array) {
                    return toText(array.getArray());
                }
                return value instanceof Clob text ? text.getSubString(1, Math.toIntExact(text.length())) : null;
            } catch (SQLException failure) {
                IllegalArgumentException unread = refusal.apply("could not be fetched: " + failure);
                unread.initCause(failure);
                throw unread;
            }
        }
    }
}
