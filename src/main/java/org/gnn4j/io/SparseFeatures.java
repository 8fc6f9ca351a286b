package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.matrix.CsrMatrix;

/** Reads features that are listed one at a time: as rows of id, feature and value, or as JSON of id to features. */
final class SparseFeatures {
    static final int HIGHEST_FEATURE = (1 << 24) - 1;

    private final TableNodes nodes;
    private final TableOptions options;
    private final List<String> notes;
    private int[] rows = new int[16];
    private int[] columns = new int[16];
    private float[] values = new float[16];
    private int count;
    private int width;

    SparseFeatures(TableNodes nodes, TableOptions options, List<String> notes) {
        this.nodes = nodes;
        this.options = options;
        this.notes = notes;
        this.width = options.trained == null ? 0 : options.trained.matrixWidth();
    }

    void read(Path file) throws IOException {
        int before = count;
        if (TableFiles.isJson(file)) {
            readJson(file);
        } else {
            readTable(file);
        }
        int unknown = 0;
        for (int i = before; i < count; i++) {
            unknown += rows[i] < nodes.rowCount() ? 0 : 1;
        }
        nodes.checkJoin(file, count - before, unknown, notes);
    }

    /** Returns the matrix, in which the values of a repeated feature add up. */
    CsrMatrix toMatrix(int nodeCount) {
        int[] starts = new int[nodeCount + 1];
        for (int i = 0; i < count; i++) {
            starts[rows[i] + 1]++;
        }
        for (int node = 0; node < nodeCount; node++) {
            starts[node + 1] += starts[node];
        }
        SparseRows matrix = new SparseRows(nodeCount, width, starts, new int[count], new float[count]);
        int[] next = starts.clone();
        for (int i = 0; i < count; i++) {
            matrix.indices[next[rows[i]]] = columns[i];
            matrix.values[next[rows[i]]++] = values[i];
        }
        return matrix.intoMatrix();
    }

    private void readTable(Path file) throws IOException {
        try (TableReader table = options.open(file)) {
            table.addNotes(notes);
            if (table.width() < 2 || table.width() > 3) {
                throw table.error("found " + table.width() + " columns; expected node, feature and perhaps value. "
                        + "Give a table with a column for each feature as --nodes");
            }
            while (table.next()) {
                double value = table.width() == 3 ? table.number(2) : 1;
                add(table.id(0), table.index(1, HIGHEST_FEATURE), (float) value);
            }
        }
    }

    private void readJson(Path file) throws InputException {
        try (TextSource source = new TextSource(file, options.encoding)) {
            JsonReader json = new JsonReader(source);
            for (String id = json.firstName(); id != null; id = json.nextName()) {
                if (!(json.value() instanceof List<?> features)) {
                    throw json.error("expected a list of feature numbers for " + TableReader.quote(id));
                }
                for (Object feature : features) {
                    if (!(feature instanceof Double n && n >= 0 && n <= HIGHEST_FEATURE && n == Math.rint(n))) {
                        throw json.error("the list for " + TableReader.quote(id) + " has "
                                + TableReader.quote(String.valueOf(feature)) + "; expected whole numbers from 0 to "
                                + HIGHEST_FEATURE);
                    }
                    add(id, n.intValue(), 1);
                }
            }
            json.end();
        } catch (IOException failure) {
            throw InputException.in(file, failure);
        }
    }

    private void add(String id, int feature, float value) {
        width = Math.max(width, feature + 1);
        if (nodes.isFilteredOut(id)) {
            return;
        }
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, count + count / 2);
            columns = Arrays.copyOf(columns, rows.length);
            values = Arrays.copyOf(values, rows.length);
        }
        rows[count] = nodes.ids.number(id);
        columns[count] = feature;
        values[count++] = value;
    }
}
