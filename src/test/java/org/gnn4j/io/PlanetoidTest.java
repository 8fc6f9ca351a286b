package org.gnn4j.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.gnn4j.io.Fixtures.assertUnreadable;
import static org.gnn4j.testing.GraphAssertions.cells;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gnn4j.graph.MergeCounts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanetoidTest {
    private Path prefix;

    @BeforeEach
    void copyFixture(@TempDir Path folder) throws IOException {
        prefix = Fixtures.copyPlanetoid(Fixtures.PLANETOID, folder);
    }

    @Test
    void gapsAndMergedEdgesAreCounted() throws IOException {
        assertEquals(new MergeCounts(1, 0, 1, 1, 1), GraphFiles.read(prefix).merged());
    }

    @Test
    void relationNodesGetOneHotColumns() throws IOException {
        float[][] features = cells(
                GraphFiles.read(Path.of("testdata/planetoid/ind.relations")).features());
        assertArrayEquals(new float[] {0, 0, 0, 1, 0, 0, 0, 0, 0}, features[4]);
        assertArrayEquals(new float[] {0, 6, 0, 0, 0, 0, 0, 0, 0}, features[5]);
        assertArrayEquals(new float[] {0, 0, 0, 0, 0, 0, 0, 0, 1}, features[10]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "y", "allx", "ally", "tx", "ty", "graph", "test.index"})
    void aTruncatedForeignOrMissingFileIsNamed(String part) throws IOException {
        String content = Files.readString(file(part), ISO_8859_1);
        write(part, content.substring(0, content.length() / 2));
        assertUnreadable(prefix, file(part) + ": ", "truncated");
        write(part, "<!DOCTYPE html>");
        assertUnreadable(prefix, file(part) + ": ", "expected");
        Files.delete(file(part));
        assertUnreadable(prefix, file(part) + ": missing");
    }

    @Test
    void otherPicklesAreRefused() throws IOException {
        write("graph", "\u0080\2cdatetime\ndate\n.");
        assertUnreadable(prefix, "ind.tiny.graph", "'datetime.date'");
        write("graph", "\u0080\4}.");
        assertUnreadable(prefix, "protocol 4");
        write("graph", Files.readString(file("x"), ISO_8859_1));
        assertUnreadable(prefix, "csr_matrix in place of");
    }

    @Test
    void impossibleTestNodesAreRefused() throws IOException {
        write("test.index", "5\r\n2000000000\r\n");
        assertUnreadable(prefix, "test.index", "node 2000000000");
        write("test.index", "5\n5\n");
        assertUnreadable(prefix, "test.index", "line 2");
    }

    private Path file(String part) {
        return Path.of(prefix + "." + part);
    }

    private void write(String part, String content) throws IOException {
        Files.writeString(file(part), content, ISO_8859_1);
    }
}
