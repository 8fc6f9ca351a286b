package org.gnn4j.experiment;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns the text that describes a split into a {@link SplitPlan}. */
final class SplitDescriptions {
    private static final String PER_CLASS = "per-class:";
    private static final String EXPECTED =
            "expected public, full, shares such as 0.6/0.2/0.2, per-class:20, or files of masks";

    private SplitDescriptions() {}

    static SplitPlan parse(String... words) throws IOException {
        if (words.length == 1) {
            String word = words[0];
            if (word.equals("public")) {
                return SplitPlan.own();
            } else if (word.equals("full")) {
                return SplitPlan.full();
            } else if (word.startsWith(PER_CLASS)) {
                return perClass(word);
            } else if (countOf("0123456789./-,%", word) == word.length()) {
                return shares(word);
            }
        }
        List<Path> files = new ArrayList<>();
        for (String word : words) {
            files.addAll(filesNamed(word));
        }
        return SplitPlan.files(files);
    }

    private static SplitPlan perClass(String word) {
        double nodes = numberOrNaN(word.substring(PER_CLASS.length()));
        if (nodes < 1 || nodes != (int) nodes) {
            throw refusal(word, "expected a whole number of nodes from 1 up, as in per-class:20");
        }
        return SplitPlan.perClass((int) nodes);
    }

    private static SplitPlan shares(String word) {
        String[] parts = word.split("/", -1);
        if (parts.length == 3) {
            double train = numberOrNaN(parts[0]);
            double validation = numberOrNaN(parts[1]);
            double test = numberOrNaN(parts[2]);
            // Rounding to a float forgives sums such as 0.1 + 0.2 + 0.7, which pass 1 in the last bit.
            if (train > 0 && validation >= 0 && test >= 0 && (float) (train + validation + test) <= 1) {
                return SplitPlan.shares(train, validation, test);
            }
        }
        throw refusal(
                word,
                "expected three shares, for training (above 0), validation and test, "
                        + "that add up to at most 1, as in 0.6/0.2/0.2");
    }

    private static List<Path> filesNamed(String word) throws IOException {
        // File, unlike Path, accepts wildcards on Windows.
        File file = new File(word);
        if (file.exists()) {
            return List.of(file.toPath());
        }
        if (countOf("*?[{", file.getName()) > 0) {
            return filesMatching(file);
        }
        if (countOf("./\\", word) == 0) {
            throw refusal(word, EXPECTED);
        }
        throw new FileNotFoundException(word + ": no such file; for a split, " + EXPECTED);
    }

    private static List<Path> filesMatching(File glob) throws IOException {
        Path folder = Path.of(glob.getParent() == null ? "" : glob.getParent());
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> matches = Files.newDirectoryStream(folder, glob.getName())) {
                matches.forEach(files::add);
            }
        }
        if (files.isEmpty()) {
            throw new FileNotFoundException(glob + ": no file matches; check the folder and the pattern");
        }
        // Shorter names first, so that split_2 comes before split_10.
        files.sort(
                Comparator.comparingInt((Path path) -> path.toString().length()).thenComparing(Path::toString));
        return files;
    }

    private static int countOf(String characters, String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += characters.indexOf(text.charAt(i)) < 0 ? 0 : 1;
        }
        return count;
    }

    private static double numberOrNaN(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static IllegalArgumentException refusal(String word, String expected) {
        return new IllegalArgumentException("'" + word + "' is not a split; " + expected);
    }
}
