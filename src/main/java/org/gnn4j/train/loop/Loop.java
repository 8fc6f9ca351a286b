package org.gnn4j.train.loop;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.train.network.Network;

/** The training loop, for every model, every task and every way over the graph. Its caller asks for one epoch at a time. */
public final class Loop {
    /** On a large graph the steps are long and jitter, and their mean is better than any one of them. */
    private static final double BATCH_AVERAGING = 0.99;

    private final int steps;
    private final boolean hurries;
    private final double averaging;
    private final Workers workers;
    private final Map<String, DenseMatrix> weights;
    private final TrainingSettings settings;
    private final Adam adam;
    private final EarlyStopping stopping;
    /** The running mean of the weights, if there is one. */
    private final Map<String, DenseMatrix> average = new LinkedHashMap<>();

    private final Map<String, DenseMatrix> best = new LinkedHashMap<>();

    /** An epoch's training loss and its terms, as means over the steps, and the validation after them. */
    public record Result(double loss, Map<String, Double> terms, Scores validation) {}

    /** An epoch has {@code steps}, and is {@code worth} so many to the patience. On a large graph it {@code hurries}: see {@link EarlyStopping}. */
    public Loop(Job job, int steps, int worth, boolean hurries) {
        Network network = job.network();
        this.steps = steps;
        this.hurries = hurries && steps > 1;
        this.workers = job.workers();
        this.weights = network.weights;
        this.settings = network.architecture.training();
        this.adam = new Adam(workers, settings, weights);
        this.stopping = new EarlyStopping(
                settings, worth, hurries, job.task().guessingScore(job.all().validationNodes()));
        this.averaging = this.hurries
                ? Math.max(settings.averaging(), BATCH_AVERAGING)
                : StrictMath.pow(settings.averaging(), 1.0 / steps);
    }

    /** Runs the next epoch. */
    public Result next(EpochRunner runner, long seed) {
        int done = stopping.epochs();
        double loss = 0;
        Map<String, Double> terms = new LinkedHashMap<>();
        for (int step = 0; step < steps; step++) {
            Gradients gradients = runner.gradients(seed, done, step).orElse(null);
            if (gradients != null) {
                int number = done * steps + step + 1;
                adam.step(number, runner.rate(number), gradients);
                addToAverage(number);
                loss += gradients.loss() / steps;
                gradients.terms().forEach((name, value) -> terms.merge(name, value / steps, Double::sum));
            }
        }
        swapWithAverage();
        Scores scores = runner.validate();
        if (stopping.isWorthSaving(scores)) {
            copy(weights, best);
        }
        swapWithAverage();
        return new Result(loss, Collections.unmodifiableMap(terms), scores);
    }

    /** The first steps count for more, so that the mean holds nothing of the starting values. */
    private void addToAverage(int step) {
        if (averaging > 0) {
            float share = (float) Math.max(1 - averaging, hurries ? 4.0 / (step + 3) : 2.0 / (step + 1));
            weights.forEach((name, weight) -> {
                DenseMatrix mean = average.computeIfAbsent(name, absent -> weight.copy());
                Elementwise.combine(workers, 1 - share, mean, share, weight, mean);
            });
        }
    }

    /** The tapes read the weights' own matrices, so those take on the mean's values for a while. */
    private void swapWithAverage() {
        average.forEach((name, mean) -> Elementwise.swap(workers, weights.get(name), mean));
    }

    public boolean isOver() {
        return stopping.epochs() >= settings.epochs() || stopping.shouldStop();
    }

    /** Gives the network the weights that the stopping rule chooses, and returns the number of their epoch. */
    public int finish() {
        copy(best.isEmpty() ? average : best, weights);
        return stopping.bestEpoch();
    }

    /** A copy of all matrices that the next epochs depend on. The random draws follow from the epoch's number. */
    public Map<String, DenseMatrix> state() {
        Map<String, DenseMatrix> state = new LinkedHashMap<>();
        holders().forEach((kind, holder) -> holder.forEach((name, matrix) -> state.put(kind + name, matrix.copy())));
        return state;
    }

    /** Takes up where a {@link #state} was taken, after epochs with these scores. */
    public void restore(List<Scores> finished, Map<String, DenseMatrix> state) {
        holders()
                .forEach((kind, holder) -> state.forEach((name, matrix) -> {
                    if (name.startsWith(kind)) {
                        copy(Map.of(name.substring(kind.length()), matrix), holder);
                    }
                }));
        finished.forEach(stopping::isWorthSaving);
    }

    /** Saved checkpoints rely on these names. */
    private Map<String, Map<String, DenseMatrix>> holders() {
        return new TreeMap<>(Map.of(
                "weight/", weights, "mean/", adam.means, "square/", adam.squares, "best/", best, "average/", average));
    }

    private void copy(Map<String, DenseMatrix> from, Map<String, DenseMatrix> to) {
        from.forEach((name, matrix) -> {
            if (to.containsKey(name)) {
                Elementwise.copy(workers, matrix, to.get(name));
            } else {
                to.put(name, matrix.copy());
            }
        });
    }
}
