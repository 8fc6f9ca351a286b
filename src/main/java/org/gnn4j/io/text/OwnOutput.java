package org.gnn4j.io.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the files that gnn4j's commands write, which a rerun may replace, from those of others. */
public final class OwnOutput {
    /** Ends the name of the table of ids that goes with an array. */
    public static final String IDS = ".ids.csv";

    /** The first columns of a table of predictions. */
    public static final List<String> PREDICTION_COLUMNS = List.of("id", "label", "confidence");

    private static final int START_BYTES = 64;

    private static final Pattern TABLE = Pattern.compile("id,(label,confidence|e0)[,\r]");
    private static final Pattern NO_TABLE = Pattern.compile(
            String.join(
                    "|",
                    ".{8}\\{\"__metadata__\":\\{\"format\":\"gnn4j",
                    "# gnn4j journal",
                    "<!DOCTYPE html>\n<html lang=\"en\"><head>",
                    "<svg xmlns="),
            Pattern.DOTALL);

    private OwnOutput() {}

    /** Tells whether writing to this path would replace a file that holds something other than an output of gnn4j. */
    public static boolean isOthers(Path file) throws IOException {
        String start = start(file), name = String.valueOf(file.getFileName());
        if (start.isEmpty() || TABLE.matcher(start).lookingAt() || isNoTable(file)) {
            return false;
        }
        // An array and its ids show whose they are only as a pair.
        if (name.endsWith(IDS)) {
            String stem = name.substring(0, name.length() - IDS.length());
            return !areIds(file)
                    || !(Files.exists(file.resolveSibling(stem + ".npy"))
                            || Files.exists(file.resolveSibling(stem + ".NPY")));
        }
        return !start.startsWith("NUMPY", 1) || !areIds(idsBeside(file));
    }

    /** Tells whether a file is a model, checkpoint, journal, page or drawing, whatever its name says. */
    public static boolean isNoTable(Path file) throws IOException {
        return NO_TABLE.matcher(start(file)).lookingAt();
    }

    /** Tells whether a table has the header of predictions, of embeddings, or of the ids beside an array. */
    public static boolean isTable(Path file, List<String> header) {
        if (Collections.indexOfSubList(header, PREDICTION_COLUMNS) == 0) {
            return header.stream().skip(PREDICTION_COLUMNS.size()).allMatch(name -> name.startsWith("p("));
        }
        boolean fits =
                header.size() > 1 || (header.size() == 1 && file.toString().endsWith(IDS));
        for (int column = 0; fits && column < header.size(); column++) {
            fits = header.get(column).equals(column == 0 ? "id" : "e" + (column - 1));
        }
        return fits;
    }

    /** The table of ids that goes with an npy file. */
    public static Path idsBeside(Path array) {
        return array.resolveSibling(array.getFileName().toString().replaceFirst("(?i)\\.npy$", "") + IDS);
    }

    private static boolean areIds(Path file) throws IOException {
        return start(file).startsWith("id\r\n");
    }

    /** Empty where there is no file to replace. */
    private static String start(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Destination.of(file).isStream()) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(START_BYTES), ISO_8859_1);
        }
    }
}
