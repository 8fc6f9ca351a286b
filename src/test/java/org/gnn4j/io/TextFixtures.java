package org.gnn4j.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** A tiny synthetic graph in each text format. Each method writes into a folder and returns the path to read. */
final class TextFixtures {
    private TextFixtures() {}

    static Path linqs(Path folder) throws IOException {
        Files.writeString(folder.resolve("papers.cites"), "007\t7\n7\tlee99\n7\t007\nghost\t007\n");
        return Files.writeString(
                folder.resolve("papers.content"), "007\t1\t0\tTheory\n7\t0\t0.5\tAgents\nlee99\t1\t1\tTheory\n");
    }

    static Path matrixMarket(Path folder) throws IOException {
        Files.writeString(folder.resolve("web.labels"), "3 0\n1 1\n4 1\n");
        return Files.writeString(
                folder.resolve("web.mtx"),
                "%%MatrixMarket matrix coordinate real symmetric\n%\n% synthetic\n4 4 3\n2 1 1\n 3  2  3.0e+00\n3 3 -4\n");
    }

    static Path ogb(Path folder) throws IOException {
        gzip(folder.resolve("raw/edge.csv.gz"), "0,1\n4,3\n");
        gzip(folder.resolve("raw/num-node-list.csv.gz"), "6\n");
        gzip(folder.resolve("raw/num-edge-list.csv.gz"), "2\n");
        gzip(folder.resolve("raw/node-feat.csv.gz"), "1,0\n-0.5,1e-03\n0,0\n2,2\n3,3\n4,4\n");
        gzip(folder.resolve("raw/node-label.csv.gz"), "10.0\nnan\n\"\"\n3.0\n3.0\n\"\"\n");
        gzip(folder.resolve("split/time/train.csv.gz"), "0\n1\n");
        gzip(folder.resolve("split/time/valid.csv.gz"), "3\n");
        gzip(folder.resolve("split/time/test.csv.gz"), "4\n");
        return folder;
    }

    static Path graphMl(Path folder) throws IOException {
        return Files.writeString(folder.resolve("shop.graphml"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
                  <key id="d0" for="node" attr.name="price" attr.type="double"><default>1.5</default></key>
                  <key id="d1" for="node" attr.name="class" attr.type="string"/>
                  <key id="d2" for="node" attr.name="colour" attr.type="string"/>
                  <key id="d3" for="edge" attr.name="orders" attr.type="int"><default>1</default></key>
                  <key id="d4" for="node" yfiles.type="nodegraphics"/>
                  <graph edgedefault="directed">
                    <node id="kettle"><data key="d0">1.250</data><data key="d1">kitchen</data></node>
                    <edge source="kettle" target="pot"><data key="d3">3</data></edge>
                    <node id="pot">
                      <data key="d4"><y:Shape><y:node>drawn</y:node></y:Shape></data>
                      <graph><node id="rake"><data key="d1">garden</data><data key="d2">red</data></node></graph>
                      <data key="d2"><![CDATA[black & ]]>wei&#223;</data>
                    </node>
                    <edge source="rake" target="pot"/>
                  </graph>
                </graphml>
                """);
    }

    static Path gzip(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }
}
