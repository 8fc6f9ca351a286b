package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.GraphFiles;

/** How a command names its graph. */
final class Data {
    static final String OPERAND = "DATA";
    static final String HELP =
            OPERAND + " is an .npz file, a Planetoid prefix such as data/ind.cora, or a folder that holds one graph.";

    private Data() {}

    static Graph read(Arguments arguments) throws IOException {
        return GraphFiles.read(Path.of(arguments.operand(OPERAND)));
    }
}
