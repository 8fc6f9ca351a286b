package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Dialect;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableReader;

/**
 * Reads the LINQS group's text format: {@code NAME.content} has an id, the features and a class in each row, and {@code
 * NAME.cites} has a cited and a citing id.
 */
final class Linqs {
    static final String CONTENT = ".content";
    static final String CITES = ".cites";

    private Linqs() {}

    static Graph read(Path content, Path cites) throws IOException {
        GraphBuilder builder = Graph.builder();
        try (TableReader table = TableReader.open(content, Dialect.HEADERLESS)) {
            readNodes(table, builder);
        }
        try (TableReader table = TableReader.open(cites, Dialect.HEADERLESS)) {
            for (boolean more = firstRow(table); more; more = table.next()) {
                if (table.width() != 2) {
                    throw table.error("found " + table.width() + " columns; expected a cited and a citing id");
                }
                builder.edge(table.id(1), table.id(0));
            }
        }
        return builder.build();
    }

    private static void readNodes(TableReader table, GraphBuilder builder) throws FileException {
        int features = table.width() - 2;
        if (!firstRow(table) || features < 1) {
            throw table.error("expected rows of an id, features and a class, but found " + table.width() + " columns");
        }
        int[] columns = new int[features];
        float[] values = new float[features];
        do {
            int count = 0;
            for (int feature = 0; feature < features; feature++) {
                columns[count] = feature;
                values[count] = (float) table.number(1 + feature);
                count += values[count] == 0 ? 0 : 1;
            }
            String id = table.id(0);
            try {
                builder.sparseNode(id, features, Arrays.copyOf(columns, count), Arrays.copyOf(values, count))
                        .label(id, table.cell(1 + features));
            } catch (IllegalArgumentException refusal) {
                throw table.error(0, refusal.getMessage());
            }
        } while (table.next());
    }

    /** The format has no header, but a copy that went through a spreadsheet may. */
    private static boolean firstRow(TableReader table) throws FileException {
        return table.next() && (!ColumnNames.isUsual(table.cell(0)) || table.next());
    }
}
