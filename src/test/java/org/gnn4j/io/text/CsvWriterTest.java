package org.gnn4j.io.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CsvWriterTest {
    @Test
    void quotesOnlyWhatWouldBreakARow() throws IOException {
        assertEquals("007,Zoë 東京,it's,a=b\r\n", row("007", "Zoë 東京", "it's", "a=b"));
        assertEquals("\"a,b\",\"5\"\" disk\",\"a\nb\",\"a;=b\",\"\"\r\n", row("a,b", "5\" disk", "a\nb", "a;=b", ""));
    }

    @Test
    void formulasStayText() throws IOException {
        assertEquals("'=1+1,'+1,'-1+1,'-,'@A1,' =1\r\n", row("=1+1", "+1", "-1+1", "-", "@A1", " =1"));
        assertEquals("\"'\t=1\",\"'=SUM(1,2)\"\r\n", row("\t=1", "=SUM(1,2)"));
    }

    @Test
    void differentTextsStayDifferent() throws IOException {
        assertEquals("'=1,''=1,'a,-5,''-5\r\n", row("=1", "'=1", "'a", "-5", "'-5"));
    }

    @Test
    void floatsReadBackExactly() throws IOException {
        float[] edges = {0, -0f, Float.MIN_VALUE, Float.MIN_NORMAL, Float.MAX_VALUE, 0.1f};
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 10_000; i++) {
            float number = i < edges.length ? edges[i] : -Float.intBitsToFloat(random.nextInt(0x7F80_0000));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            new CsvWriter(out).number(number).endRow();
            assertEquals(number, Float.parseFloat(out.toString(StandardCharsets.UTF_8)));
        }
    }

    private static String row(String... cells) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CsvWriter csv = new CsvWriter(out);
        for (String cell : cells) {
            csv.text(cell);
        }
        csv.endRow();
        return out.toString(StandardCharsets.UTF_8);
    }
}
