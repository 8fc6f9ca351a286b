package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphMlOptionsTest {
    @Test
    void theLabelIsNamedAsForTables(@TempDir Path folder) throws IOException {
        String text =
                "<graphml><key id='aisle'/><graph><node id='a'><data key='aisle'>x</data></node></graph></graphml>";
        String file = Files.writeString(folder.resolve("shop.graphml"), text).toString();
        assertEquals(0, Outcome.of(false, "inspect", file, "--json").number("labelled"));
        assertEquals(
                1,
                Outcome.of(false, "inspect", file, "--json", "--label", "aisle").number("labelled"));
        Outcome.of(false, "inspect", file, "--separator", "tab").assertFails(2, "--separator is for tables");
    }
}
