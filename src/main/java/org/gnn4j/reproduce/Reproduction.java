package org.gnn4j.reproduce;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.gnn4j.io.PublicGraphs;
import org.gnn4j.matrix.Workers;

/**
 * Reruns the experiments of a paper, and sets the scores beside the published ones. Immutable.
 *
 * <pre>{@code
 * Findings findings = Reproduction.of("two-order").dataSets("cora").journal(Path.of("two-order.journal")).run();
 * findings.writeReport(Path.of("two-order.html"));
 * }</pre>
 *
 * <p>Run {@code i} of every method uses {@code seed + i}, so all methods see the same splits.
 */
public final class Reproduction {
    private static final List<Paper> PAPERS = List.of(TwoOrderPaper.PAPER, DynamicDeepPaper.PAPER, DualViewPaper.PAPER);

    private final Choices choices;

    /** All that a caller may choose. Only a fresh copy is ever changed. An empty list stands for all. */
    static final class Choices implements Cloneable {
        Paper paper;
        DataSets data = DataSets.standard();
        List<String> dataSets = List.of();
        List<String> parts = List.of();
        List<String> methods = List.of();
        Limits limits = Limits.NONE;
        boolean quick;
        long seed;
        int threads = Runtime.getRuntime().availableProcessors();
        Optional<Path> journal = Optional.empty();
        Consumer<String> listener = line -> {};
        PublicGraphs.Progress downloads = (file, bytes, total) -> {};

        @Override
        public Choices clone() {
            try {
                return (Choices) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private Reproduction(Choices choices) {
        this.choices = choices;
    }

    /** Returns the names of the papers, which are those of their models. */
    public static List<String> papers() {
        return PAPERS.stream().map(Paper::name).toList();
    }

    /**
     * Starts with the full grid of one of the {@link #papers}, on all cores, with seed 0 and no journal. Graphs come
     * from {@link PublicGraphs#standard}, which may download them.
     */
    public static Reproduction of(String paper) {
        Choices choices = new Choices();
        choices.paper =
                PAPERS.get(papers().indexOf(among(papers(), "paper", paper).get(0)));
        return new Reproduction(choices);
    }

    /**
     * Reads all data from this folder, and downloads nothing. Files lie in its {@code planetoid}, {@code npz} and
     * {@code geom-splits}, or in the folder itself.
     */
    public Reproduction data(Path folder) {
        return with(next -> next.data = new DataSets(Optional.of(folder), false));
    }

    /** Runs only on these of the paper's data sets, such as {@code cora}. */
    public Reproduction dataSets(String... names) {
        return with(next -> next.dataSets = among(choices.paper.dataSets(), "data set", names));
    }

    /** Runs only these of the paper's tables and figures, such as {@code ablation}. */
    public Reproduction parts(String... names) {
        return with(next -> next.parts = among(choices.paper.partNames(), "part", names));
    }

    /** Runs only these methods, named as in the tables. */
    public Reproduction methods(String... names) {
        Choices all = of(choices.paper.name()).choices;
        return with(next -> next.methods = among(new ReproductionRun(all).methods(), "method", names));
    }

    /** Tries these numbers of layers, for a paper that tries several. */
    public Reproduction depths(int... layers) {
        if (choices.paper.depths().isEmpty()) {
            throw new IllegalArgumentException(choices.paper.name() + " has no experiment on depth");
        }
        List<Integer> depths = Arrays.stream(layers).sorted().distinct().boxed().toList();
        Reproduction deeper = cut(new Limits(depths, 0, 0, 0));
        new ReproductionRun(deeper.choices)
                .methods(); // Builds the models, so that a depth that they refuse fails here.
        return deeper;
    }

    /** Repeats each measurement this often, instead of as often as the paper does. */
    public Reproduction runs(int count) {
        return cut(new Limits(List.of(), positive(count, "runs"), 0, 0));
    }

    /** Trains no model for longer than this. Probes keep their epochs. */
    public Reproduction epochs(int most) {
        return cut(new Limits(List.of(), 0, positive(most, "epochs"), 0));
    }

    /** Makes no model wider than this. */
    public Reproduction hidden(int most) {
        return cut(new Limits(List.of(), 0, 0, positive(most, "hidden units")));
    }

    /** Cuts the grid to about a minute's work on one data set. What the other methods choose still holds. */
    public Reproduction quick() {
        return with(next -> next.quick = true);
    }

    /** Sets the seed of each first run. */
    public Reproduction seed(long firstSeed) {
        return with(next -> next.seed = firstSeed);
    }

    /** Uses this many threads, which changes no result. */
    public Reproduction threads(int count) {
        Workers.of(count).close();
        return with(next -> next.threads = count);
    }

    /**
     * Adds each finished run to this file, and repeats none that it holds. A run counts as held only with the same
     * graph, split, settings, seed, kernels, Java version and release of this library.
     */
    public Reproduction journal(Path file) {
        return with(next -> next.journal = Optional.of(file));
    }

    /** Gets a line of text as each score starts. An exception from it ends the work. */
    public Reproduction listener(Consumer<String> newListener) {
        return with(next -> next.listener = Objects.requireNonNull(newListener, "listener"));
    }

    /** Reports the progress of any download. */
    public Reproduction downloads(PublicGraphs.Progress progress) {
        return with(next -> next.downloads = Objects.requireNonNull(progress, "progress"));
    }

    /**
     * Makes the runs, one after another. A data set that cannot be read is left out, and named in the findings.
     * Interrupting the thread ends the work with a {@code CancellationException}.
     *
     * @throws IOException if no data set can be read, or the journal or a file of splits cannot be used
     * @throws IllegalArgumentException if the chosen parts have none of the chosen methods
     */
    public Findings run() throws IOException {
        return new ReproductionRun(choices).findings();
    }

    private Reproduction cut(Limits change) {
        return with(next -> next.limits = change.orElse(next.limits));
    }

    private Reproduction with(Consumer<Choices> change) {
        Choices next = choices.clone();
        change.accept(next);
        return new Reproduction(next);
    }

    /** Returns the chosen names, once each and in the known order. */
    private static List<String> among(List<String> known, String kind, String... chosen) {
        for (String name : chosen) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException(
                        "there is no " + kind + " '" + name + "'; choose from " + String.join(", ", known));
            }
        }
        return known.stream().filter(List.of(chosen)::contains).toList();
    }

    private static int positive(int count, String things) {
        if (count < 1) {
            throw new IllegalArgumentException("asked for " + count + " " + things + "; expected at least 1");
        }
        return count;
    }
}
