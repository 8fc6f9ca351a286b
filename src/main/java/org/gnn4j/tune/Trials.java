package org.gnn4j.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.train.DivergedException;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.tune.Trial.Outcome;

/** Runs the trials of one search within its budget, and keeps the weights of the best. */
final class Trials {
    /** Until a trial has finished, one may overrun its share for this many epochs: one good model beats many raw. */
    private static final int FIRST_EPOCHS = 150;

    /** However little work is allowed, only the clock takes these epochs from the first model. */
    private static final int FEWEST_FIRST_EPOCHS = 20;

    /** Before this, a slow pace says more about the JIT than about the machine. */
    private static final long WARM_UP_NANOS = 1_500_000_000;

    /** A trial is not worth starting for fewer epochs than this, unless the leader needed few too. */
    private static final int LEAST_EPOCHS = 100;

    private static final Comparator<Trial> BEST_FIRST = Comparator.comparing(
                    (Trial trial) -> trial.outcome() != Outcome.FINISHED)
            .thenComparing(trial -> Double.isNaN(trial.merit()))
            .thenComparing(Trial::merit, Comparator.reverseOrder());

    private final long began = System.nanoTime();
    private final Graph graph;
    private final Split split;
    private final Trainer trainer;
    private final Budget budget;
    private final Consumer<Trial> listener;
    private final Costs costs;
    private final int validationNodes;
    private final List<Trial> all = new ArrayList<>();
    private long spent;
    private boolean cutShort;
    private Trial best;
    private Training bestTraining;
    private Throwable firstFailure;

    /** The split must have no test nodes. */
    Trials(Graph graph, Split split, Trainer trainer, Budget budget, Consumer<Trial> listener) {
        this.graph = graph;
        this.split = split;
        this.trainer = trainer;
        this.budget = budget;
        this.listener = listener;
        this.costs = new Costs(graph, split);
        this.validationNodes = split.validation().length;
    }

    /** Whether both work and time are left. Until there is a model to return, they always are. */
    boolean mayContinue() {
        if (best == null) {
            return true;
        }
        boolean hasWork = budget.work() - spent > 2 * costs.setUp();
        cutShort |= hasWork && nanos() > budget.nanos();
        return hasWork && !cutShort;
    }

    /** Whether the rest of the budget would pay for most of this trial again. */
    boolean affordsAnother(Trial trial) {
        return budget.work() - spent > trial.work() / 2;
    }

    double spentShare() {
        return (double) spent / budget.work();
    }

    long nanos() {
        return System.nanoTime() - began;
    }

    boolean isCutShort() {
        return cutShort;
    }

    /** Trains an architecture, for no more epochs than this share of the budget pays for. */
    Trial run(Architecture start, Architecture architecture, double share) {
        Attempt attempt = new Attempt(start, architecture, (long) (share * budget.work()));
        Trial trial = attempt.run();
        all.add(trial);
        if (trial.beats(best)) {
            best = trial;
            bestTraining = attempt.training;
        }
        listener.accept(trial);
        return trial;
    }

    List<Trial> leaderboard() {
        return all.stream().sorted(BEST_FIRST).toList();
    }

    /** The winner's training. If no trial finished, throws what the first one threw. */
    Training bestTraining() {
        if (bestTraining != null) {
            return bestTraining;
        }
        if (firstFailure instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) firstFailure;
    }

    /** Thrown from the listener, to give a trial up. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;
        final Outcome outcome;

        Stop(Outcome outcome) {
            super(null, null, false, false);
            this.outcome = outcome;
        }
    }

    /** Thrown from the listener, to start again with fewer epochs: only a fit that ends by itself gives a model. */
    private static final class Shorten extends RuntimeException {
        private static final long serialVersionUID = 1;
        final int epochs;

        Shorten(int epochs) {
            super(null, null, false, false);
            this.epochs = epochs;
        }
    }

    /** One trial while it runs. */
    private final class Attempt {
        private final Architecture start;
        private final long share;
        private final long spentBefore = spent;
        private final List<Epoch> epochs = new ArrayList<>();
        private final Curve curve = new Curve(epochs);
        private Architecture architecture;
        private boolean isSized;
        private long nanosInEpochs;
        private Training training;
        private String failureMessage;

        Attempt(Architecture start, Architecture architecture, long share) {
            this.start = start;
            this.architecture = architecture.with(
                    "epochs", Math.max(1, architecture.training().epochs()));
            this.share = share;
        }

        Trial run() {
            try {
                epochs.clear();
                spent += costs.setUp();
                training =
                        trainer.architecture(architecture).listener(this::watch).fit(graph, split);
                return scored(Outcome.FINISHED, training.bestEpoch());
            } catch (Shorten shorten) {
                architecture = architecture.with("epochs", shorten.epochs);
                return run();
            } catch (Stop stop) {
                return stop.outcome == Outcome.TOO_COSTLY
                        ? ended(stop.outcome, Double.NaN, Double.NaN)
                        : scored(stop.outcome, curve.bestOfFirst(epochs.size()));
            } catch (DivergedException failure) {
                return failed(Outcome.DIVERGED, failure);
            } catch (IllegalArgumentException failure) {
                return failed(Outcome.REFUSED, failure);
            } catch (OutOfMemoryError failure) {
                return failed(Outcome.OUT_OF_MEMORY, failure);
            }
        }

        private void watch(Epoch epoch) {
            epochs.add(epoch);
            spent += costs.of(epoch);
            int left = architecture.training().epochs() - epoch.number();
            if (left == 0) {
                return;
            }
            if (!isSized) {
                isSized = true;
                fitToShare(Math.max(1, costs.of(epoch)));
            }
            watchClock(epoch, left);
            if (best != null && curve.trails(best.score(), validationNodes)) {
                throw new Stop(Outcome.DROPPED);
            }
        }

        /** The first epoch has shown what each will cost. */
        private void fitToShare(long epochWork) {
            long allowed = Math.max(share, best == null ? FIRST_EPOCHS * epochWork : best.work());
            long affordable = Math.min(allowed, budget.work() - spent - costs.setUp()) / epochWork;
            long limit = best == null ? Math.max(FEWEST_FIRST_EPOCHS, affordable) : affordable;
            if (limit >= architecture.training().epochs()) {
                return;
            }
            if (best != null && limit < Math.min(LEAST_EPOCHS, 1 + best.epochs() / 2)) {
                throw new Stop(Outcome.TOO_COSTLY);
            }
            throw new Shorten((int) limit);
        }

        private void watchClock(Epoch epoch, int left) {
            if (best != null) {
                if (nanos() + epoch.nanos() > budget.nanos()) {
                    cutShort = true;
                    throw new Stop(Outcome.OUT_OF_TIME);
                }
                return;
            }
            // There must be a model. Once its epochs have taken half of the time, it gets those that fit the other.
            long half = Math.max(WARM_UP_NANOS, budget.nanos() / 2);
            long fitting = Math.max(epoch.number(), half / Math.max(1, epoch.nanos()));
            nanosInEpochs += epoch.nanos();
            if (!cutShort && nanosInEpochs > half && left > fitting) {
                cutShort = true;
                throw new Shorten((int) fitting);
            }
        }

        private Trial failed(Outcome outcome, Throwable failure) {
            firstFailure = firstFailure == null ? failure : firstFailure;
            failureMessage = failure.getMessage();
            return ended(outcome, Double.NaN, Double.NaN);
        }

        private Trial scored(Outcome outcome, int bestEpoch) {
            return ended(outcome, curve.merit(bestEpoch), curve.score(bestEpoch));
        }

        private Trial ended(Outcome outcome, double merit, double score) {
            return new Trial(
                    all.size() + 1,
                    start,
                    architecture,
                    outcome,
                    merit,
                    score,
                    epochs.size(),
                    spent - spentBefore,
                    Optional.ofNullable(failureMessage));
        }
    }
}
