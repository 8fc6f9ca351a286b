package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.train.Checkpoint;
import org.gnn4j.train.Plan;
import org.gnn4j.train.Trainer;
import org.gnn4j.tune.Tuner;

/** The options for batches and checkpoints, and the plan that the trainer made with them. */
final class LargeRunOptions implements Consumer<Plan> {
    private static final Option BATCHES = new Option(
            "--batches",
            "N",
            "Train in N batches, with a step for each; 1 is the whole graph (default: by size and memory)");
    private static final Option CHECKPOINT =
            new Option("--checkpoint", "FILE", "Keep the state of the run in this file while it trains");
    private static final Option RESUME = new Option("--resume", "", "Go on from the checkpoint, if it exists yet");

    static final List<Option> OPTIONS = List.of(BATCHES, CHECKPOINT, RESUME);

    /** A run of this size takes long, so its plan is printed when it starts. */
    private static final long LARGE_BYTES = 256 << 20;

    private final Terminal terminal;

    /** 0 leaves it to the trainer. */
    private final int batches;

    private final Optional<CheckpointFile> checkpoint;
    private String savedModel;
    private boolean resumesVersion1;
    private Plan plan;
    private Plan latest;

    LargeRunOptions(Arguments arguments, int runs, Terminal terminal) throws IOException {
        this.terminal = terminal;
        this.batches = arguments.has(BATCHES) ? arguments.count(BATCHES, 1, Integer.MAX_VALUE) : 0;
        this.checkpoint = checkpoint(arguments, runs);
    }

    private Optional<CheckpointFile> checkpoint(Arguments arguments, int runs) throws IOException {
        if (!arguments.has(CHECKPOINT)) {
            if (arguments.has(RESUME)) {
                throw new UsageException("--resume needs --checkpoint FILE, as the run to resume had");
            }
            return Optional.empty();
        }
        if (runs > 1) {
            throw new UsageException(
                    "a checkpoint holds one run, but there are " + runs + "; give each its own --seed and file");
        }
        Path path = Path.of(arguments.text(CHECKPOINT));
        CheckpointFile file = CheckpointFile.at(path);
        if (!arguments.has(RESUME) && Files.exists(path)) {
            throw new UsageException(
                    path + " exists already; add --resume to go on from it, or name another file to start anew");
        }
        Optional<Checkpoint> saved = file.latest();
        resumesVersion1 = saved.filter(Checkpoint::isVersion1).isPresent();
        savedModel = saved.map(found -> found.run().get("model")).orElse(null);
        if (arguments.has(RESUME)) {
            terminal.tell(
                    saved.isEmpty()
                            ? "there is no " + path + " yet, so the run starts anew"
                            : Tuner.AUTO.equals(savedModel)
                                    ? "resuming the search"
                                    : "resuming after epoch "
                                            + saved.get().epochs().size());
        }
        return Optional.of(file);
    }

    /** The model of the checkpoint to resume. */
    Optional<String> savedModel() {
        return Optional.ofNullable(savedModel);
    }

    boolean resumesVersion1() {
        return resumesVersion1;
    }

    Tuner applyTo(Tuner tuner) {
        return checkpoint.isEmpty() ? tuner : tuner.checkpoints(checkpoint.get());
    }

    /** Makes the latest plan the one to show: its trial leads. */
    void showLatest() {
        plan = latest;
    }

    Trainer applyTo(Trainer trainer) {
        Trainer sized = (batches == 0 ? trainer : trainer.batches(batches)).onPlan(this);
        return checkpoint.isEmpty() ? sized : sized.checkpoints(checkpoint.get());
    }

    @Override
    public void accept(Plan next) {
        boolean isLarge = next.bytes() >= LARGE_BYTES;
        if (plan == null && (isLarge || next.batches() > 1)) {
            terminal.tell("training on " + next);
        }
        plan = Objects.requireNonNullElse(plan, next);
        latest = next;
        if (isLarge) {
            // The collector would rather grow the heap than clear what reading the graph left behind.
            System.gc();
        }
    }

    /** That of the first run, if one was started with these options. */
    Optional<Plan> plan() {
        return Optional.ofNullable(plan);
    }
}
