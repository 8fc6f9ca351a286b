package org.gnn4j.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.GraphFiles;

/** The graphs. The variable {@code GNN4J_DATA} names the folder of the public ones. */
public enum Dataset {
    CORA("planetoid-cora.npz"),
    CITESEER("planetoid-citeseer.npz"),
    DBLP("dblp.npz"),
    PHOTO("amazon_electronics_photo.npz"),
    CS("ms_academic_cs.npz"),
    TOLOKERS("tolokers.npz"),
    /** Synthetic, and the size of ogbn-arxiv. The comparison writes it. */
    MEDIUM("medium.npz");

    private final String fileName;

    Dataset(String fileName) {
        this.fileName = fileName;
    }

    Path file() {
        if (this == MEDIUM) {
            return Path.of(System.getProperty("gnn4j.generated", "benchmarks/target"), fileName);
        }
        String folder = System.getenv("GNN4J_DATA");
        if (folder == null) {
            throw new IllegalStateException("set GNN4J_DATA to the folder that holds npz/" + fileName);
        }
        return Path.of(folder, "npz", fileName);
    }

    /** The split, as {@code --split} takes it. */
    String split() {
        return this == CORA || this == CITESEER || this == TOLOKERS ? "public" : "0.1/0.1/0.8";
    }

    Graph read() throws IOException {
        return GraphFiles.read(file());
    }
}
