package org.gnn4j.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Task;
import org.gnn4j.train.DivergedException;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Fitted;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.network.Inference;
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

    /** In batches, an epoch is many steps. */
    private static final int LEAST_BATCHED_EPOCHS = 2;

    private static final int AUDITIONED = 3;

    private static final Comparator<Trial> BEST_FIRST = Comparator.comparing(
                    (Trial trial) -> trial.outcome() != Outcome.FINISHED)
            .thenComparing(trial -> Double.isNaN(trial.merit()))
            .thenComparing(Trial::merit, Comparator.reverseOrder());

    private final long began = System.nanoTime();
    private final Graph graph;
    private final Task task;
    private final Trainer trainer;
    private final boolean inBatches;
    private Budget budget;

    /** Whether the first model stands, on a large graph, unless one of the next few beats it on a small budget. */
    private boolean isAudition;

    private final Consumer<Trial> listener;
    /** Null without a store. */
    private final SearchCheckpoints checkpoints;

    private final long setUp;
    private final int validationNodes;
    private final List<Trial> all = new ArrayList<>();
    private long spent;
    private boolean cutShort;
    private Trial best;
    private Fitted winner;
    private Throwable firstFailure;

    Trials(Graph graph, Task task, Tuner.Options options) {
        this.graph = graph;
        this.task = task;
        this.trainer = options.trainer;
        this.inBatches = Inference.isLarge(graph);
        // The first model cannot tell relations apart.
        this.isAudition =
                options.budget == null && inBatches && graph.relations().size() < 2;
        this.budget =
                options.budget != null ? options.budget : isAudition ? Budget.audition(graph) : Budget.ofAuto(graph);
        this.listener = options.listener;
        this.checkpoints = options.store == null ? null : new SearchCheckpoints(options.store);
        this.setUp = Costs.setUp(graph);
        this.validationNodes = (int) IntStream.range(0, graph.nodeCount())
                .filter(node -> task.role(node) == Task.Role.VALIDATION)
                .count();
        if (validationNodes == 0) {
            throw new IllegalArgumentException(
                    "a search needs validation nodes, or two training nodes; label more, or name one model");
        }
    }

    /** Whether both work and time are left. Until there is a model to return, they always are. */
    boolean mayContinue() {
        if (best == null) {
            return true;
        }
        boolean hasWork = budget.work() - spent > 2 * setUp && !(isAudition && all.size() >= AUDITIONED);
        cutShort |= hasWork && nanos() > budget.nanos();
        return hasWork && !cutShort;
    }

    /** Whether the rest of the budget would pay for most of this trial again. */
    boolean affordsAnother(Trial trial) {
        return budget.work() - spent > trial.work() / 2;
    }

    /** Whether a score is below the leader's by no more than luck could explain. */
    boolean isAmongBest(double score) {
        return best != null && score >= best.score() - Curve.noise(best.score(), validationNodes);
    }

    double spentShare() {
        return (double) spent / budget.work();
    }

    private long nanos() {
        return System.nanoTime() - began;
    }

    /** Trains an architecture, for no more epochs than this share of the budget pays for. */
    Trial run(Architecture start, Architecture architecture, double share) {
        Attempt attempt = new Attempt(start, architecture, share);
        Optional<Trial> earlier =
                checkpoints == null ? Optional.empty() : checkpoints.ended(all.size() + 1, start, architecture);
        spent += earlier.map(Trial::work).orElse(0L);
        Trial trial = earlier.orElseGet(attempt::run);
        all.add(trial);
        if (checkpoints != null && earlier.isEmpty()) {
            checkpoints.add(trial, trial.beats(best));
        }
        if (trial.beats(best)) {
            best = trial;
            winner = attempt.fitted;
        }
        listener.accept(trial);
        return trial;
    }

    /** Trains the winner on another task, for as many epochs as were best. */
    Fitted trainWinnerAgain(Task other) {
        return nextTrainer(best.architecture().with("epochs", winner.bestEpoch()))
                .fit(graph, other);
    }

    private Trainer nextTrainer(Architecture architecture) {
        Trainer next = trainer.architecture(architecture);
        return checkpoints == null ? next : next.checkpoints(checkpoints.forTrial(all.size() + 1));
    }

    /** If no trial finished, this throws what the first one threw. */
    Tuned result() {
        if (winner != null) {
            return new Tuned(all.stream().sorted(BEST_FIRST).toList(), winner, cutShort);
        }
        if (firstFailure instanceof Error error) {
            throw error;
        }
        throw firstFailure == null
                ? new IllegalArgumentException("the checkpoint has no winner; start a new one")
                : (RuntimeException) firstFailure;
    }

    /** One trial while it runs. */
    private final class Attempt {
        private final Architecture start;
        private final double share;
        private final long spentBefore = spent;
        private final List<Epoch> epochs = new ArrayList<>();
        private final Curve curve = new Curve(epochs);
        private Architecture architecture;
        private int mostEpochs = Integer.MAX_VALUE;
        private Outcome outcome = Outcome.FINISHED;
        private Fitted fitted;
        private String failureMessage;

        Attempt(Architecture start, Architecture architecture, double share) {
            this.start = start;
            this.architecture = architecture.with(
                    "epochs", Math.max(1, architecture.training().epochs()));
            this.share = share;
        }

        Trial run() {
            try {
                spent += setUp;
                fitted = nextTrainer(architecture).until(this::isLast).fit(graph, task);
                if (outcome == Outcome.FINISHED) {
                    architecture = fitted.model().architecture();
                    return scored(fitted.bestEpoch());
                }
                return outcome == Outcome.TOO_COSTLY
                        ? ended(Double.NaN, Double.NaN)
                        : scored(curve.bestOfFirst(epochs.size()));
            } catch (DivergedException failure) {
                return failed(Outcome.DIVERGED, failure);
            } catch (IllegalArgumentException failure) {
                if (epochs.isEmpty() && checkpoints != null && checkpoints.holds(all.size() + 1)) {
                    throw failure; // The checkpoint is of another run.
                }
                return failed(Outcome.REFUSED, failure);
            } catch (OutOfMemoryError failure) {
                return failed(Outcome.OUT_OF_MEMORY, failure);
            }
        }

        private boolean isLast(Epoch epoch) {
            epochs.add(epoch);
            spent += epoch.work();
            boolean winsAudition = isAudition
                    && best != null
                    && epoch.score() > best.score() + Curve.noise(best.score(), validationNodes);
            if (winsAudition) {
                isAudition = false;
                budget = Budget.ofAuto(graph);
            }
            if (epoch.number() == 1 || winsAudition) {
                fitToShare(Math.max(1, epoch.work()));
            }
            if (nanos() + epoch.nanos() > (best == null ? Math.max(WARM_UP_NANOS, budget.nanos()) : budget.nanos())) {
                // There must be a model, so the first ends with the epochs that it has.
                outcome = best == null ? outcome : Outcome.OUT_OF_TIME;
                cutShort = true;
                return true;
            }
            if (outcome == Outcome.FINISHED
                    && best != null
                    && epoch.number() < mostEpochs
                    && curve.trails(best.score(), validationNodes)) {
                outcome = Outcome.DROPPED;
            }
            return outcome != Outcome.FINISHED || epoch.number() >= mostEpochs;
        }

        /** The first epoch has shown what each will cost. */
        private void fitToShare(long epochWork) {
            long allowed = Math.max(
                    isAudition ? budget.work() : (long) (share * budget.work()),
                    best == null ? FIRST_EPOCHS * epochWork : best.work());
            long affordable = epochs.size() + Math.min(allowed - epochWork, budget.work() - spent) / epochWork;
            long limit = best == null
                    ? Math.max(inBatches ? LEAST_BATCHED_EPOCHS : FEWEST_FIRST_EPOCHS, affordable)
                    : affordable;
            mostEpochs = (int) Math.min(limit, architecture.training().epochs());
            if (best != null
                    && limit
                            < Math.min(
                                    architecture.training().epochs(),
                                    Math.min(inBatches ? LEAST_BATCHED_EPOCHS : LEAST_EPOCHS, 1 + best.epochs() / 2))) {
                outcome = Outcome.TOO_COSTLY;
            }
        }

        private Trial failed(Outcome how, Throwable failure) {
            outcome = how;
            firstFailure = firstFailure == null ? failure : firstFailure;
            failureMessage = failure.getMessage();
            return ended(Double.NaN, Double.NaN);
        }

        private Trial scored(int bestEpoch) {
            return ended(curve.merit(bestEpoch), curve.score(bestEpoch));
        }

        private Trial ended(double merit, double score) {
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
