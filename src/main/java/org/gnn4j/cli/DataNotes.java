package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Leaks;
import org.gnn4j.graph.Structure;
import org.gnn4j.io.GraphReading;

/** What a user should know of the data before trusting a score. */
final class DataNotes {
    private static final int MOST_COLUMNS_NAMED = 10;

    private DataNotes() {}

    /** Returns the reader's notes, and those on columns that give the label away. */
    static List<String> of(GraphReading reading) {
        List<String> notes = new ArrayList<>(reading.notes());
        notes.addAll(Leaks.find(reading.graph()));
        return notes;
    }

    /** Adds to {@link #of} what {@code inspect} shows in its own rows: columns left out. */
    static List<String> beforeTraining(GraphReading reading) {
        List<String> notes = new ArrayList<>();
        int leftOut = 0;
        for (FeatureEncoding.Reading column : readings(reading.graph())) {
            if (column.leftOut() && ++leftOut <= MOST_COLUMNS_NAMED) {
                notes.add("column '" + column.name() + "' is left out: " + column.description());
            }
        }
        if (leftOut > MOST_COLUMNS_NAMED) {
            notes.add((leftOut - MOST_COLUMNS_NAMED) + " more columns are left out; inspect lists them all");
        }
        notes.addAll(of(reading));
        return notes;
    }

    static List<FeatureEncoding.Reading> readings(Graph graph) {
        return graph.columns().isEmpty()
                ? List.of()
                : FeatureEncoding.fit(graph, FeatureScaling.AUTO, Structure.AUTO)
                        .readings();
    }
}
