package org.gnn4j.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;

/**
 * Says which split each run of an {@link Experiment} uses. Immutable.
 *
 * <p>A random plan draws a new split for each run. A plan of fixed splits takes them in turn, and then starts again.
 */
public abstract class SplitPlan {
    private SplitPlan() {}

    /** The graph's own splits if it has any, and otherwise random shares of 0.6, 0.2 and 0.2. */
    public static SplitPlan usual() {
        return new SplitPlan() {
            @Override
            public List<Split> splits(Graph graph, int runs, long seed) throws IOException {
                return (graph.splits().isEmpty() ? shares(0.6, 0.2, 0.2) : own()).splits(graph, runs, seed);
            }
        };
    }

    /** The splits that came with the graph, which the literature calls public. */
    public static SplitPlan own() {
        return new Fixed() {
            @Override
            List<Split> available(Graph graph) {
                if (graph.splits().isEmpty()) {
                    throw new IllegalArgumentException("the data has no split of its own; "
                            + "use a random one such as 0.6/0.2/0.2 or per-class:20, or a file of masks");
                }
                return graph.splits();
            }
        };
    }

    /** {@link Split#full} for every run. */
    public static SplitPlan full() {
        return new Fixed() {
            @Override
            List<Split> available(Graph graph) {
                return List.of(Split.full(graph));
            }
        };
    }

    /** The splits in these files of masks, read by {@link GraphFiles#readSplits}. */
    public static SplitPlan files(List<Path> files) {
        if (files.isEmpty()) {
            throw new IllegalArgumentException("found no file of masks; expected at least one");
        }
        return new MaskFiles(List.copyOf(files));
    }

    /** Random shares of each class, drawn by {@link Split#stratified(Graph, double, double, double, long)}. */
    public static SplitPlan shares(double train, double validation, double test) {
        return new Drawn() {
            @Override
            Split draw(Graph graph, long seed) {
                return Split.stratified(graph, train, validation, test, seed);
            }
        };
    }

    /** A number of random training nodes from each class, drawn by {@link Split#perClass}. */
    public static SplitPlan perClass(int nodes) {
        return new Drawn() {
            @Override
            Split draw(Graph graph, long seed) {
                return Split.perClass(graph, nodes, seed);
            }
        };
    }

    /**
     * Reads a plan as the command line takes it: {@code public}, {@code full}, {@code 0.6/0.2/0.2},
     * {@code per-class:20}, or one or more files of masks. A file's name may be a glob.
     *
     * @throws IllegalArgumentException if the description is none of these
     * @throws IOException if it names files that are not there
     */
    public static SplitPlan parse(String... description) throws IOException {
        return SplitDescriptions.parse(description);
    }

    /**
     * Returns a split for each run. Run {@code i} draws a random one with {@code seed + i}.
     *
     * @throws IOException if a file of masks cannot be read, or does not fit the graph
     * @throws IllegalArgumentException if the graph cannot be split in this way
     */
    public abstract List<Split> splits(Graph graph, int runs, long seed) throws IOException;

    /** Returns the number of runs that this plan calls for: one for each file of masks, and otherwise 1. */
    public int suggestedRuns() {
        return 1;
    }

    /** Returns the files that this plan reads; there may be none. */
    public List<Path> maskFiles() {
        return List.of();
    }

    private abstract static class Drawn extends SplitPlan {
        abstract Split draw(Graph graph, long seed);

        @Override
        public List<Split> splits(Graph graph, int runs, long seed) {
            List<Split> splits = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                splits.add(draw(graph, seed + run));
            }
            return splits;
        }
    }

    private abstract static class Fixed extends SplitPlan {
        abstract List<Split> available(Graph graph) throws IOException;

        @Override
        public List<Split> splits(Graph graph, int runs, long seed) throws IOException {
            List<Split> available = available(graph);
            List<Split> splits = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                splits.add(available.get(run % available.size()));
            }
            return splits;
        }
    }

    private static final class MaskFiles extends Fixed {
        private final List<Path> files;

        MaskFiles(List<Path> files) {
            this.files = files;
        }

        @Override
        List<Split> available(Graph graph) throws IOException {
            List<Split> splits = new ArrayList<>();
            for (Path file : files) {
                splits.addAll(GraphFiles.readSplits(file, graph));
            }
            return splits;
        }

        @Override
        public int suggestedRuns() {
            return files.size();
        }

        @Override
        public List<Path> maskFiles() {
            return files;
        }
    }
}
