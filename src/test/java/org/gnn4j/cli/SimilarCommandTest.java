package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimilarCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFilms() throws IOException {
        Files.writeString(folder.resolve("nodes.csv"), """
                id:ID,:LABEL,name,title,year
                p1,Person,Ann,,1970
                p2,Person,Bo,,1980
                p3,Person,Cy,,1985
                f1,Film,,Dawn,2001
                f2,Film,,Dusk,2002
                s1,Studio,Acme,,1920
                """);
        Files.writeString(folder.resolve("edges.csv"), ":START_ID,:END_ID\np1,f1\np2,f1\np3,f2\ns1,f1\ns1,f2\n");
    }

    private Outcome similar(String rest) {
        return Outcome.of("similar " + folder + " " + rest);
    }

    /** The table without its cosines. */
    private List<String> rows(String rest) {
        return similar(rest)
                .out()
                .lines()
                .map(line -> line.replaceAll(" +\\S+$", "").replaceAll(" +", " "))
                .toList();
    }

    @Test
    void listsTheNodesOwnTypeByName() {
        assertEquals(List.of("id name", "p2 Bo", "p3 Cy"), rows("p1"));
        assertEquals(List.of("id title", "f2 Dusk"), rows("f1"));
        similar("f1 --json").assertPrints("\"column\":\"title\"");
        similar("f1 --json").assertPrints("\"cell\":\"Dusk\",\"type\":\"Film\"}");
        assertTrue(similar("s1").err().contains("add --among all"));
    }

    @Test
    void optionsChooseTheTypesAndTheColumn() {
        assertEquals(List.of("id year type", "f1 2001 Film", "f2 2002 Film"), rows("p1 --among film --show YEAR"));
        assertEquals(4, rows("p1 --among Film,Studio").size());
        assertEquals(6, rows("p1 --among all").size());
        similar("p1 --among Book").assertFails(2, "expected all, or some of Film, Person, Studio");
        similar("p1 --show age").assertFails(2, "name, title, year");
    }

    @Test
    void aSavedEncoderListsTheSame(@TempDir Path elsewhere) {
        Path model = elsewhere.resolve("encoder.safetensors");
        Outcome.of("embed " + folder + " --save " + model).assertPrints("model fastrp");
        assertEquals(
                similar("p1 --among all --show year").out(),
                similar("p1 --among all --show year --from " + model).out());
    }

    @Test
    void nearlyEqualVectorsAreSaid() throws IOException {
        Files.writeString(folder.resolve("edges.csv"), ":START_ID,:END_ID\np1,f1\np2,f1\np3,f1\ns1,f1\ns1,f2\n");
        String alike = " --model fastrp --set ownWeight=0";
        assertTrue(similar("p1" + alike).err().contains("2 of these vectors are nearly equal"));
        assertTrue(Outcome.of("embed " + folder + alike).err().contains("nearly equal vectors"));
        assertEquals("", similar("p1 --model fastrp --set ownWeight=1").err());
    }
}
