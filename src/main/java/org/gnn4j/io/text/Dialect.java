package org.gnn4j.io.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * What is known of a table before it is opened. The rest is found from its first rows.
 *
 * @param encoding how its bytes are text
 * @param separator what parts cells, where a space stands for any run of blanks; or {@link #UNKNOWN}
 * @param quotes how a cell holds a quote; null if unknown
 * @param header whether a row names the columns; null if unknown
 * @param decimalMark a point, a comma or {@link #UNKNOWN}
 * @param names the keys of columns that the user named, by which a header is known
 */
public record Dialect(
        Charset encoding,
        char separator,
        RowScanner.Quotes quotes,
        Boolean header,
        char decimalMark,
        Set<String> names) {
    public static final char UNKNOWN = 0;
    public static final Dialect ANY = new Dialect(StandardCharsets.UTF_8, UNKNOWN, null, null, UNKNOWN, Set.of());
    public static final Dialect HEADERLESS = ANY.withHeader(false);

    public Dialect withHeader(boolean hasHeader) {
        return new Dialect(encoding, separator, quotes, hasHeader, decimalMark, names);
    }
}
