package org.gnn4j.io.table;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.gnn4j.io.text.NumberCells;

/** The spellings of labels that look the same: {@code 1.0} is {@code 1}, and what cannot be seen does not count. */
final class LabelSpelling {
    private static final Pattern BLANKS = Pattern.compile("[\\h\\v]+");

    /** The zero-width joiner and non-joiner count within a word, where they change its look in some scripts. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\x00&&[^\\u200C\\u200D]]|^[\\u200C\\u200D]|[\\u200C\\u200D]$");

    private LabelSpelling() {}

    /** The label as it looks, with its blanks. */
    static String visible(String label) {
        boolean ascii =
                label.indexOf(0) < 0 && StandardCharsets.US_ASCII.newEncoder().canEncode(label);
        return NumberCells.whole(
                ascii ? label : Normalizer.normalize(INVISIBLE.matcher(label).replaceAll(""), Normalizer.Form.NFC));
    }

    /** The label as it looks, with single spaces for its blanks. */
    static String of(String label) {
        return NumberCells.whole(BLANKS.matcher(visible(label)).replaceAll(" ").strip());
    }

    /** What labels of one class share. Letter case counts only in a name of one or two letters, such as a grade. */
    static String key(String label) {
        String name = Normalizer.normalize(of(label), Normalizer.Form.NFKC);
        return name.length() > 2 ? name.toLowerCase(Locale.ROOT).replaceFirst("(?<=\\p{L})\\.$", "") : name;
    }
}
