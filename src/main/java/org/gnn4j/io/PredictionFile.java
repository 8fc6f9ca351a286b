package org.gnn4j.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.io.text.CsvWriter;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.io.text.OwnOutput;
import org.gnn4j.train.Predictions;

/**
 * A place to write predictions as CSV, with the columns {@code id,label,confidence} and perhaps {@code p(CLASS)} for
 * each class. Numbers read back as the same floats. A text that a spreadsheet would run as a formula gets an apostrophe
 * in front.
 */
public final class PredictionFile {
    private interface Place {
        void write(OutputFile.Content content) throws IOException;
    }

    private final Place place;

    private PredictionFile(Place place) {
        this.place = place;
    }

    /** A file, which appears complete or not at all. This checks the path, and writes nothing yet. */
    public static PredictionFile at(Path file) throws IOException {
        return InputException.calling(() -> new PredictionFile(OutputFile.at(file)::write));
    }

    /** A stream, which is left open. */
    public static PredictionFile to(OutputStream out) {
        return new PredictionFile(content -> OutputFile.writeLeavingOpen(content, out));
    }

    /** Writes a row for each of these ids, in their order. */
    public void write(Predictions predictions, List<String> ids, boolean withProbabilities) throws IOException {
        InputException.running(
                () -> place.write(out -> writeTable(predictions, ids, withProbabilities, new CsvWriter(out))));
    }

    private static void writeTable(Predictions predictions, List<String> ids, boolean withProbabilities, CsvWriter csv)
            throws IOException {
        OwnOutput.PREDICTION_COLUMNS.forEach(csv::text);
        if (withProbabilities) {
            for (String name : predictions.classNames()) {
                csv.text("p(" + name + ")");
            }
        }
        csv.endRow();
        for (String id : ids) {
            csv.text(id).text(predictions.label(id)).number(predictions.confidence(id));
            if (withProbabilities) {
                for (float probability : predictions.probabilities(id)) {
                    csv.number(probability);
                }
            }
            csv.endRow();
        }
    }
}
