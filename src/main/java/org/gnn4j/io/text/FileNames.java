package org.gnn4j.io.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the name of a file says. A last {@code .gz} does not count. */
public final class FileNames {
    private static final List<String> TABLES = List.of("csv", "tsv", "tab", "txt", "edges", "edgelist");
    private static final List<String> PROSE = List.of("readme", "license", "licence", "citing", "notes");
    private static final List<String> OTHER_DATA = List.of(
            "json",
            "jsonl",
            "npy",
            "npz",
            "parquet",
            "xlsx",
            "xls",
            "ods",
            "pkl",
            "pt",
            "mat",
            "h5",
            "dat",
            "data",
            "labels",
            "features",
            "feat");

    private FileNames() {}

    public static boolean isTable(Path file) {
        return TABLES.contains(extension(file)) && !PROSE.contains(stem(file).toLowerCase(Locale.ROOT));
    }

    /** Whether a user would expect the file to count, as opposed to a licence, a picture or a model. */
    static boolean isData(Path file) {
        return isTable(file) || OTHER_DATA.contains(extension(file));
    }

    public static boolean isJson(Path file) {
        return extension(file).equals("json");
    }

    static String stem(Path file) {
        String name = withoutGz(file);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public static String extension(Path file) {
        String name = withoutGz(file);
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Lists a folder in the order of the names, without what is hidden or, as Spark's {@code _SUCCESS}, a marker. */
    public static List<Path> visibleIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.getFileName().toString().startsWith(".") && !file.endsWith("_SUCCESS"))
                    .sorted()
                    .toList();
        }
    }

    private static String withoutGz(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(".gz") ? name.substring(0, name.length() - 3) : name;
    }
}
