package org.gnn4j.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.Tables;

/**
 * Writes a graph as {@code run-N.npz} for each run, with the split that {@code train --runs} gives that run. The trees read
 * all of such a file, and gnn4j its masks.
 */
public final class Export {
    private Export() {}

    /** Takes the data, its split, the number of runs, a folder to write in, and perhaps the label's column. */
    public static void main(String[] args) throws IOException {
        Tables tables = Tables.at(Path.of(args[0]));
        Graph graph = (args.length > 4 ? tables.label(args[4]) : tables).read().graph();
        List<Split> splits = SplitPlan.parse(args[1]).splits(graph, Integer.parseInt(args[2]), 0);
        for (Column column : graph.columns()) {
            graph = graph.withoutColumn(column.name());
        }
        for (int run = 0; run < splits.size(); run++) {
            GraphFiles.writeNpz(graph.withSplits(List.of(splits.get(run))), Path.of(args[3], "run-" + run + ".npz"));
        }
    }
}
