package org.gnn4j.graph.cell;

import java.util.HashSet;
import java.util.Set;

/** Tells categories, lists of tags and free text apart. */
final class TextKinds {
    /** Names of people and places have fewer words than this on average, and sentences more. */
    private static final double FEWEST_WORDS_OF_TEXT = 2.5;

    private static final double MOST_WORDS_OF_A_TAG = 3;
    private static final int MOST_CELLS_PER_LIST = 20;
    private static final String SEPARATORS = ";|,";

    private final Set<String> values = new HashSet<>();
    private int filled;
    private int bracketed;
    private long words;

    private TextKinds(Cells cells) {
        for (int node = 0; node < cells.count(); node++) {
            String cell = cells.get(node);
            if (!cell.isEmpty()) {
                filled++;
                if (values.add(cell)) {
                    words += spacedWords(cell);
                    bracketed += Tokens.isBracketed(cell) ? 1 : 0;
                }
            }
        }
    }

    /** The type of a column that holds no numbers or dates; {@code declared} may be null. */
    static ColumnType infer(Cells cells, CellKind declared) {
        if (declared == CellKind.CATEGORY || declared == CellKind.TEXT) {
            return ColumnType.textual(declared, ' ');
        }
        TextKinds column = new TextKinds(cells);
        for (int i = 0; i < SEPARATORS.length(); i++) {
            if (column.isListedWith(SEPARATORS.charAt(i), declared == CellKind.TAGS)) {
                return ColumnType.textual(CellKind.TAGS, SEPARATORS.charAt(i));
            }
        }
        if (declared == CellKind.TAGS) {
            return ColumnType.textual(CellKind.TAGS, SEPARATORS.charAt(0));
        }
        int different = column.values.size();
        boolean text = different > column.filled / 4 && column.words >= FEWEST_WORDS_OF_TEXT * different;
        return ColumnType.textual(text ? CellKind.TEXT : CellKind.CATEGORY, ' ');
    }

    private boolean isListedWith(char separator, boolean declared) {
        int lists = 0;
        for (String value : values) {
            lists += value.indexOf(separator) >= 0 ? 1 : 0;
        }
        if (lists == 0 || declared || bracketed == values.size()) {
            return lists > 0;
        }
        if (lists < values.size() / MOST_CELLS_PER_LIST) {
            return false;
        }
        Set<String> tags = new HashSet<>();
        long tagWords = 0;
        for (String value : values) {
            for (String tag : Tokens.tags(value, separator)) {
                tagWords += tags.add(tag) ? spacedWords(tag) : 0;
            }
        }
        // A comma also stands in "Austin, TX"; it parts tags only if they recur in different combinations.
        return tagWords <= MOST_WORDS_OF_A_TAG * tags.size() && (separator != ',' || tags.size() < values.size());
    }

    /** Unlike {@link Tokens#words}, counts an e-mail address or a UUID as one. */
    private static int spacedWords(String text) {
        int count = 1;
        for (int i = 1; i < text.length(); i++) {
            boolean afterSpace = Character.isWhitespace(text.charAt(i - 1)) && !Character.isWhitespace(text.charAt(i));
            count += afterSpace || (i % 2 == 0 && Character.isIdeographic(text.charAt(i))) ? 1 : 0;
        }
        return count;
    }
}
