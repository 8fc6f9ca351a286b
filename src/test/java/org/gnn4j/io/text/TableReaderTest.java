package org.gnn4j.io.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableReaderTest {
    private static final List<List<String>> CLEAN =
            List.of(List.of("id", "city", "age"), List.of("007", "Orléans", "31"), List.of("#b", "NA", "4"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,city,age\n007,Orléans,31\n#b,NA,4\n",
                "\uFEFFid;city;age\r\n007;Orléans;31\r\n#b;NA;4",
                "id\tcity\tage\r007\tOrléans\t31\r#b\tNA\t4\r",
                "  id  city age\n007 \"Orléans\"\t31 \n#b NA 4\n",
                "id|city|age\n007|Orléans|31\n#b|NA|4\n",
                "\"id\",\"city\",\"age\"\n\"007\", \"Orléans\" ,31\n\"#b\", NA ,4\n",
                "# made \"today\n%by hand\nid,city,age\n\n007,Orléans,31\n,,\n#note\n#b,NA,4\n\n",
                "Our customers\n\nid,city,age\n007,Orléans,31\n#b,NA,4\n",
                "Our customers,,\n,,\nid,city,age\n007,Orléans,31\n#b,NA,4\n",
                "Who,,Facts\nid,city,age\n007,Orléans,31\n#b,NA,4\n",
                "sep=;\nid;city;age\n007;Orléans;31\n#b;NA;4\n",
                "id,city,age,\n007,Orléans,31,\nid,city,age,\n#b,NA,4,\n"
            })
    void everyWayOfSavingGivesTheSameCells(String text) throws IOException {
        assertEquals(CLEAN, read(write(text), Dialect.ANY));
    }

    @Test
    void withoutAHeaderColumnsAreNumbered() throws IOException {
        assertEquals(
                "[[1, 2], [5, 6], [6, 7]]",
                read(write("5 6\n6 7\n"), Dialect.ANY).toString());
        assertEquals(
                "[[5, 6], [6, 7]]",
                read(write("5 6\n6 7\n"), Dialect.ANY.withHeader(true)).toString());
    }

    @Test
    void otherEncodingsMustBeNamed() throws IOException {
        for (Charset encoding : List.of(Charset.forName("windows-1252"), UTF_16)) {
            Path file = Files.writeString(folder.resolve("a.csv"), "id,city,age\n007,Orléans,31\n#b,NA,4", encoding);
            String place = encoding.equals(UTF_16) ? "line 1, column 1" : "line 2, column 2";
            assertRefused(FileException.class, () -> read(file, Dialect.ANY), place, "--encoding");
            Dialect named = new Dialect(encoding, Dialect.UNKNOWN, null, null, Dialect.UNKNOWN, Set.of());
            assertEquals(CLEAN, read(file, named));
        }
    }

    @Test
    void faultsAreLocated() {
        assertFault("id,a\n1,\"x\ny\"\n2,3\n4,5\n6\n", "line 6, column 2 (a)", "1 cells");
        assertFault("id,a\n1,2\n2,3\n3,4,5\n", "line 4, column 3", "quotes");
        assertFault("id,a\n1,2\n2,\"3\n", "line 3, column 2 (a)", "not closed");
        assertFault("id,a\n1,\"2\"x\n", "line 2, column 2 (a)", "closing quote");
        assertFault("1;2,5\n2;3,5\n", "--separator");
    }

    @Test
    void limitsAreStated() throws IOException {
        assertFault("id,a\n1," + "x".repeat(RowScanner.MOST_CELL_CHARS + 1), "line 2, column 2", "limit of 1048576");
        assertFault("a,".repeat(RowScanner.MOST_COLUMNS + 1), "limit of 100000 columns");
        assertFault("id,a\n" + ("x".repeat(999) + ",").repeat(5000), "line 2", "limit of 4194304");
        Path bomb = folder.resolve("bomb.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(bomb))) {
            byte[] comment = ("#".repeat(1 << 20) + "\n").getBytes(UTF_8);
            for (int i = 0; i < 160; i++) {
                out.write(comment);
            }
        }
        assertRefused(FileException.class, () -> read(bomb, Dialect.ANY), "500 times its size");
    }

    /** The files are several buffers long, so that every kind of character falls on a buffer's end. */
    @Test
    void randomCellsSurviveQuotingAndGzip() throws IOException {
        Random random = new Random(1);
        String[] pieces = {"a", "é", "\uD83C\uDF75", "\"", ",", ";", "\t", " ", "\n", "\r\n", "#", "7"};
        for (int round = 0; round < 12; round++) {
            String separator = List.of(",", ";", "\t", " ").get(round % 4);
            String lineEnd = List.of("\n", "\r\n", "\r").get(round % 3);
            List<List<String>> rows = new ArrayList<>(List.of(List.of("id", "text")));
            StringBuilder text = new StringBuilder("id" + separator + "text" + lineEnd);
            for (int row = 0; row < 20_000; row++) {
                StringBuilder cell = new StringBuilder();
                random.ints(random.nextInt(9), 0, pieces.length).forEach(piece -> cell.append(pieces[piece]));
                rows.add(List.of("n" + row, cell.toString()));
                text.append("n" + row + separator + '"' + cell.toString().replace("\"", "\"\"") + '"' + lineEnd);
            }
            Path file = folder.resolve("random.csv.gz");
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
                out.write(text.toString().getBytes(UTF_8));
            }
            assertEquals(
                    rows,
                    read(
                            file,
                            new Dialect(
                                    UTF_8,
                                    Dialect.UNKNOWN,
                                    RowScanner.Quotes.DOUBLED,
                                    null,
                                    Dialect.UNKNOWN,
                                    Set.of())),
                    "round " + round);
        }
    }

    private void assertFault(String text, String... parts) {
        assertRefused(FileException.class, () -> read(write(text), Dialect.ANY), parts);
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text);
    }

    private static List<List<String>> read(Path file, Dialect format) throws IOException {
        try (TableReader table = TableReader.open(file, format)) {
            List<List<String>> rows = new ArrayList<>(List.of(table.header()));
            while (table.next()) {
                List<String> cells = new ArrayList<>();
                for (int column = 0; column < table.width(); column++) {
                    cells.add(table.cell(column));
                }
                rows.add(cells);
            }
            return rows;
        }
    }
}
