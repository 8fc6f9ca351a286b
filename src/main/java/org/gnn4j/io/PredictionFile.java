package org.gnn4j.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.text.CsvWriter;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.io.text.OwnOutput;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Classifier;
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
        InputException.running(() -> place.write(out -> writeTable(predictions, ids, withProbabilities, out)));
    }

    /** Classifies every node and writes it, a band at a time. */
    public void write(Classifier classifier, Graph graph, Workers workers, boolean withProbabilities)
            throws IOException {
        Bands<Predictions> bands = consumer -> classifier.predictInBands(graph, workers, consumer);
        InputException.running(() -> place.write(out -> bands.writeWith((band, isFirst) -> {
            if (isFirst) {
                writeHeader(band, withProbabilities, out);
            }
            Matrix probabilities = band.matrix();
            new CsvWriter(out).rows(probabilities.rows(), workers, (csv, row) -> {
                Predictions.Prediction best = band.get(row);
                csv.text(best.id()).text(best.label()).number(best.probability());
                for (int label = 0; withProbabilities && label < probabilities.columns(); label++) {
                    csv.number(probabilities.get(row, label));
                }
            });
        })));
    }

    private static void writeTable(
            Predictions predictions, List<String> ids, boolean withProbabilities, OutputStream out) throws IOException {
        writeHeader(predictions, withProbabilities, out);
        CsvWriter csv = new CsvWriter(out);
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

    private static void writeHeader(Predictions predictions, boolean withProbabilities, OutputStream out)
            throws IOException {
        CsvWriter csv = new CsvWriter(out);
        OwnOutput.PREDICTION_COLUMNS.forEach(csv::text);
        if (withProbabilities) {
            for (String name : predictions.classNames()) {
                csv.text("p(" + name + ")");
            }
        }
        csv.endRow();
    }
}
