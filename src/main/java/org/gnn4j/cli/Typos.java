package org.gnn4j.cli;

import java.util.List;

/** Guesses what a mistyped name was meant to be. */
final class Typos {
    private static final int MOST_EDITS = 2;

    private Typos() {}

    /** Returns a question that names the closest of {@code names}, or {@code otherwise} if none is close. */
    static String suggestion(String typed, List<String> names, String otherwise) {
        String advice = otherwise;
        int fewest = MOST_EDITS + 1;
        for (String name : names) {
            int edits = typed.length() > 3 && name.startsWith(typed) ? 0 : editDistance(typed, name);
            if (edits < fewest) {
                fewest = edits;
                advice = "did you mean " + name + "?";
            }
        }
        return advice;
    }

    private static int editDistance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                } else {
                    int replacing = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                    edits[i][j] = Math.min(replacing, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
