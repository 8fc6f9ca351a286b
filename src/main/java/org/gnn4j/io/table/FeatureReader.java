package org.gnn4j.io.table;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.numpy.ScipyMatrix;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.FileNames;
import org.gnn4j.io.text.JsonReader;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;
import org.gnn4j.io.text.TextSource;
import org.gnn4j.matrix.CsrMatrix;

/** Reads features that are listed one at a time: as rows of id, feature and value, or as JSON of id to features. */
final class FeatureReader {
    static final int HIGHEST_FEATURE = (1 << 24) - 1;

    private final NodeIndex nodes;
    private final TableOptions options;
    private final GraphFromTables reading;
    private int[] rows = new int[16];
    private int[] columns = new int[16];
    private float[] values = new float[16];
    private int count;
    private int width;

    FeatureReader(GraphFromTables reading) {
        this.reading = reading;
        this.nodes = reading.nodes;
        this.options = reading.options;
        this.width = options.model == null ? 0 : options.model.encoding().matrixWidth();
    }

    void read() throws IOException {
        for (TableSet.Entry entry : reading.files.of(TableSet.Role.FEATURES)) {
            int before = count;
            String prefix = nodes.spaces.prefix(entry.space());
            if (FileNames.isJson(entry.path())) {
                readJson(entry.file(), prefix);
            } else {
                readTable(entry);
            }
            reading.refer(entry.path(), "the features", prefix, rows, before, count);
        }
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
        ScipyMatrix matrix = new ScipyMatrix(nodeCount, width, starts, new int[count], new float[count]);
        int[] next = starts.clone();
        for (int i = 0; i < count; i++) {
            matrix.indices()[next[rows[i]]] = columns[i];
            matrix.values()[next[rows[i]]++] = values[i];
        }
        return matrix.intoMatrix();
    }

    private void readTable(TableSet.Entry entry) throws IOException {
        try (TableReader table = options.open(entry.file())) {
            table.addNotes(reading.notes);
            if (table.width() < 2 || table.width() > 3) {
                throw table.error("found " + table.width() + " columns; expected node, feature and perhaps value. "
                        + "Give a table with a column for each feature as --nodes");
            }
            IdColumn ids = nodes.column(table, 0, entry.space(), true);
            while (table.next()) {
                double value = table.width() == 3 ? table.number(2) : 1;
                add(ids.idOf(table.id(0)), table.index(1, HIGHEST_FEATURE), (float) value);
            }
        }
    }

    private void readJson(TableFile file, String prefix) throws FileException {
        try (TextSource source = file.open(options.dialect().encoding(), options.progress)) {
            JsonReader json = new JsonReader(source);
            for (String id = json.firstName(); id != null; id = json.nextName()) {
                if (!(json.value() instanceof List<?> features)) {
                    throw json.error("expected a list of feature numbers for " + Excerpts.quote(id));
                }
                for (Object feature : features) {
                    if (!(feature instanceof Double n && n >= 0 && n <= HIGHEST_FEATURE && n == Math.rint(n))) {
                        throw json.error("the list for " + Excerpts.quote(id) + " has "
                                + Excerpts.quote(String.valueOf(feature)) + "; expected whole numbers from 0 to "
                                + HIGHEST_FEATURE);
                    }
                    add(prefix + id, n.intValue(), 1);
                }
            }
            json.end();
        } catch (IOException failure) {
            throw FileException.in(file.path, failure);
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
