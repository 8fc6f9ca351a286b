package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Mlp;
import org.gnn4j.train.Trainer;
import org.gnn4j.tune.Tuner;
import org.gnn4j.tune.Tuning;

/** {@code tune DATA}. */
final class TuneCommand extends Command {
    private static final Option BUDGET =
            new Option("--budget", "TIME", "How long to search, such as 90s, 2m or 1h (default: 60s)");
    private static final Option MODELS =
            new Option("--model", "NAME...", "Search only these models, parted by spaces or commas (default: all)");
    private static final Option OUT =
            new Option("--out", SavedModel.OPERAND, "Save the winner, for predict and evaluate");
    private static final Option REPORT = new Option(
            "--report", "FILE.html", "Write a page with the winner's curves and scores, and the leaderboard");
    private static final Option SPLIT = new Option("--split", "SPLIT", "As for train, but one");
    private static final Option SEED =
            new Option("--seed", "N", "Seed of every trial, and of a random split (default: 0)");

    private static final String CUT_SHORT = "the time ran out before the search had done its work, so another run may "
            + "choose another winner; for a search that repeats exactly, use more threads or a faster machine";

    TuneCommand() {
        super(
                "tune",
                "Search models and settings on the validation nodes, and score the winner on the test nodes",
                List.of(Data.OPERAND),
                List.of(
                        BUDGET,
                        MODELS,
                        TrainingOptions.METRIC,
                        OUT,
                        REPORT,
                        SPLIT,
                        SEED,
                        TrainingOptions.THREADS,
                        Option.JSON));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        Duration budget = budget(arguments);
        long seed = arguments.number(SEED, 0);
        int threads = TrainingOptions.threads(arguments);
        Tuner tuner =
                TrainingOptions.withSettings(tuner(arguments)::with, arguments).budget(budget);
        SplitPlan plan = TrainingOptions.split(arguments);
        if (plan.suggestedRuns() > 1) {
            throw arguments.refusal(SPLIT, "one split, not " + plan.suggestedRuns());
        }
        Optional<Path> file = SavedModel.destination(arguments, OUT);
        Optional<ReportFile> report = ReportFile.of(arguments, REPORT);
        Graph graph = Data.readLabelled(arguments, terminal);

        Tuning tuning;
        try (TuneProgress progress = new TuneProgress(terminal, Tuner.workIn(budget))) {
            tuning = tuner.trainer(Trainer.of(Mlp.defaults())
                            .seed(seed)
                            .threads(threads)
                            .onPhase(progress.line::showPhase))
                    .listener(progress)
                    .tune(graph, plan.splits(graph, 1, seed).get(0));
        }
        if (file.isPresent()) {
            ModelFile.save(tuning.classifier(), file.get());
        }
        TrainingNotes.of(graph, tuning.results()).forEach(terminal::warn);
        if (tuning.cutShort()) {
            terminal.warn(CUT_SHORT);
        }
        if (report.isPresent()) {
            try (Workers workers = Workers.of(threads)) {
                tuning.page(graph, "Tuning on " + report.get().data(), workers)
                        .write(report.get().path());
            }
        }
        TrainingOptions winner = new TrainingOptions(
                tuning.winner().architecture(),
                Optional.empty(),
                plan,
                1,
                seed,
                threads,
                new LargeRunOptions(arguments, 1, terminal));
        TrainingSummary summary = new TrainingSummary(winner, graph, tuning.results(), Optional.empty());
        new TuningSummary(tuning, Optional.of(budget), summary).print(arguments, terminal);
    }

    private static Duration budget(Arguments arguments) {
        Map<String, Integer> millisIn = Map.of("ms", 1, "s", 1000, "m", 60_000, "min", 60_000, "h", 3_600_000);
        Matcher time = Pattern.compile("(\\d+(?:\\.\\d+)?) ?([a-z]+)")
                .matcher(arguments.text(BUDGET, "60s").toLowerCase(Locale.ROOT));
        if (time.matches() && millisIn.containsKey(time.group(2))) {
            Duration budget =
                    Duration.ofMillis(Math.round(Double.parseDouble(time.group(1)) * millisIn.get(time.group(2))));
            if (!budget.isZero() && budget.compareTo(Tuner.LONGEST_BUDGET) <= 0) {
                return budget;
            }
        }
        throw arguments.refusal(BUDGET, "a time with its unit, such as 90s, 2m or 1h, from 1ms to a year");
    }

    private static Tuner tuner(Arguments arguments) {
        List<String> names = Stream.of(arguments.list(MODELS))
                .map(name -> ModelKind.CLASSIFIER.checked(name.strip()))
                .toList();
        return names.isEmpty() ? Tuner.ofAllModels() : Tuner.ofModels(names);
    }
}
