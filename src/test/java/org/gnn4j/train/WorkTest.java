package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkTest {
    /** Between them, these models use every kind of operation. Their widths pad differently at 4, 8 and 16 lanes. */
    @ParameterizedTest
    @CsvSource({
        "two-order, 20, true, 3064592",
        "gat, 24, false, 19521500",
        "dynamic-deep, 20, false, 35456358",
        "dual-view, 20, true, 7265781",
        "grace, 20, false, 291979492"
    })
    void anEpochCountsTheSameAtEveryVectorWidth(String name, int hidden, boolean sparse, long work) {
        Graph graph = Communities.of(1500, 4000, 36, sparse);
        Architecture model = Architectures.of(name, Preset.DEFAULT);
        Trainer trainer = Trainer.of(model.with("hidden", hidden).with("epochs", 1));
        List<Epoch> epochs = model instanceof SelfSupervised
                ? trainer.fitEncoder(graph).epochs()
                : trainer.fit(graph, Split.stratified(graph, 0.6, 0.2, 1)).epochs();
        assertEquals(work, epochs.get(0).work());
    }
}
