package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.DualView;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingFileTest {
    private static final Graph GRAPH = Graph.builder()
            .node("z", 1, 0)
            .node("=A1", 0, 2)
            .node("007", 3, 1)
            .edge("z", "007")
            .build();
    private static final List<String> ID_CELLS = List.of("z", "'=A1", "007");

    private final Embeddings embeddings = Trainer.of(
                    DualView.defaults().with("hidden", 5).with("epochs", 1))
            .fitEncoder(GRAPH)
            .encoder()
            .embed(GRAPH);

    @TempDir
    Path folder;

    @Test
    void csvHasARowForEachNodeInOrder() throws IOException {
        Path file = folder.resolve("vectors.CSV");
        EmbeddingFile.at(file).write(embeddings);
        List<String> lines = Files.readAllLines(file);
        assertEquals(4, lines.size());
        assertEquals("id,e0,e1,e2,e3,e4", lines.get(0));
        for (int node = 0; node < 3; node++) {
            String[] cells = lines.get(node + 1).split(",", -1);
            float[] vector = new float[cells.length - 1];
            for (int i = 0; i < vector.length; i++) {
                vector[i] = Float.parseFloat(cells[i + 1]);
            }
            assertEquals(ID_CELLS.get(node), cells[0]);
            assertArrayEquals(embeddings.vector(GRAPH.id(node)), vector);
        }
    }

    @Test
    void npyIsWhatNumPyWritesAndHasItsIdsBesideIt() throws IOException {
        Path file = folder.resolve("vectors.v2.npy");
        EmbeddingFile.at(file).write(embeddings);
        byte[] bytes = Files.readAllBytes(file);
        String literal = "{'descr': '<f4', 'fortran_order': False, 'shape': (3, 5), }";
        assertEquals(
                "\223NUMPY\1\0\166\0" + literal + " ".repeat(58) + "\n",
                new String(bytes, 0, 128, StandardCharsets.ISO_8859_1));
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(128);
        for (int node = 0; node < 3; node++) {
            for (float value : embeddings.vector(GRAPH.id(node))) {
                assertEquals(value, data.getFloat());
            }
        }
        assertFalse(data.hasRemaining());
        assertEquals("id\r\nz\r\n'=A1\r\n007\r\n", Files.readString(folder.resolve("vectors.v2.ids.csv")));
    }

    @Test
    void thePlaceForTheIdsIsCheckedToo() throws IOException {
        Files.createDirectory(folder.resolve("vectors.ids.csv"));
        assertThrows(InputException.class, () -> EmbeddingFile.at(folder.resolve("vectors.npy")));
    }
}
