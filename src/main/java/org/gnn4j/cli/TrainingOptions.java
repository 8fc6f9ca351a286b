package org.gnn4j.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Metric;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.Preset;
import org.gnn4j.support.Enums;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.network.Inference;
import org.gnn4j.tune.Tuner;

/** The options that all commands that train have in common, checked before any data is read.
 *
 * @param architecture with {@code auto}, the baseline that goes with it
 * @param auto present if the model is to be chosen
 */
record TrainingOptions(
        Architecture architecture,
        Optional<Tuner> auto,
        SplitPlan split,
        int runs,
        long seed,
        int threads,
        LargeRunOptions largeRun) {
    static final int MOST_RUNS = 100_000;
    private static final int MOST_THREADS = 1024;

    private static final Option PRESET = new Option(
            "--preset",
            "NAME",
            "Settings to start from: default, large, or paper for the published ones (default: by the graph's size)");
    private static final Option SPLIT = new Option(
            "--split",
            "SPLIT...",
            "public, full, 0.6/0.2/0.2, per-class:20 or mask files (default: public, else 0.6/0.2/0.2)");
    private static final Option RUNS =
            new Option("--runs", "N", "Train N times and average (default: 1, or one for each mask file)");
    private static final Option SEED =
            new Option("--seed", "N", "Seed of the first run; each further run adds 1 (default: 0)");
    static final Option THREADS =
            new Option("--threads", "N", "Threads to use; changes no result (default: one for each core)");
    static final Option METRIC = new Option(
            "--metric",
            "NAME",
            "The score to choose by: accuracy, macro-f1, roc-auc or average-precision (default: by the classes)");
    private static final Option SET =
            new Option("--set", "NAME=VALUE...", "Change any setting of the model, such as learningRate=0.005");

    /** Each is short for {@code --set} with the setting of the same name. */
    private static final List<Option> SETTINGS = List.of(
            new Option("--epochs", "N", "Train for at most N epochs"),
            new Option("--patience", "N", "Stop after N epochs without improvement; 0 never stops early"),
            new Option("--hidden", "N", "Width of the hidden layers"),
            new Option("--layers", "N", "Depth, for models that have this setting"));

    /** Returns a command's own options, followed by the shared ones. */
    static List<Option> with(Option... own) {
        List<Option> options = new ArrayList<>(List.of(own));
        options.addAll(List.of(PRESET, SPLIT, RUNS, SEED, THREADS));
        options.addAll(SETTINGS);
        options.add(SET);
        options.addAll(LargeRunOptions.OPTIONS);
        options.add(Option.JSON);
        return options;
    }

    /** The same, for a command that trains once and scores nothing. */
    static List<Option> forOneRunWith(Option... own) {
        List<Option> options = with(own);
        options.removeAll(List.of(SPLIT, RUNS));
        return options;
    }

    static TrainingOptions parse(Arguments arguments, ModelKind kind, Terminal terminal) throws IOException {
        SplitPlan split = split(arguments);
        int runs = arguments.count(RUNS, split.suggestedRuns(), MOST_RUNS);
        LargeRunOptions largeRun = new LargeRunOptions(arguments, runs, terminal);
        Optional<Tuner> auto = Optional.empty();
        Architecture architecture;
        if (kind == ModelKind.ENCODER && asksForAuto(arguments, largeRun)) {
            architecture = DualView.defaults(); // Until toEmbed has seen the graph.
        } else if (asksForAuto(arguments, largeRun)) {
            auto = Optional.of(withSettings(Tuner.auto()::with, arguments));
            architecture = withSettings(
                    changes -> {
                        changes.keySet().retainAll(Set.of("epochs", "balance", "metric"));
                        return Mlp.defaults().with(changes);
                    },
                    arguments);
        } else {
            Preset preset = Enums.find(Preset.class, arguments.text(PRESET, "default"))
                    .orElseThrow(() -> arguments.refusal(PRESET, "default, large or paper"));
            architecture = withSettings(Architectures.of(kind.chosen(arguments), preset)::with, arguments);
        }
        return new TrainingOptions(
                architecture, auto, split, runs, arguments.number(SEED, 0), threads(arguments), largeRun);
    }

    /** A preset or a setting without a model is one of two-order's or dual-view's, and so is a run that began as that. */
    private static boolean asksForAuto(Arguments arguments, LargeRunOptions largeRun) {
        Option model = ModelKind.CLASSIFIER.option();
        if (!arguments.has(model)) {
            return Stream.concat(Stream.of(PRESET, SET), SETTINGS.stream()).noneMatch(arguments::has)
                    && largeRun.savedModel().orElse(Tuner.AUTO).equals(Tuner.AUTO);
        }
        if (arguments.text(model).equals(Tuner.AUTO) && arguments.has(PRESET)) {
            throw new UsageException("--model auto has no presets; name a model, or leave out --preset");
        }
        return arguments.text(model).equals(Tuner.AUTO);
    }

    /** These options for this graph: on a large one, a classifier without a preset starts from {@code large}. */
    TrainingOptions on(Graph graph, Arguments arguments) {
        if (auto.isPresent() || arguments.has(PRESET) || !Inference.isLarge(graph) || largeRun.resumesVersion1()) {
            return this;
        }
        return having(withSettings(Architectures.of(architecture.name(), Preset.LARGE)::with, arguments));
    }

    /** These options with the encoder that suits the graph, unless the arguments mean another. */
    TrainingOptions toEmbed(Graph graph, Arguments arguments) {
        return asksForAuto(arguments, largeRun)
                ? having(withSettings(Architectures.encoderFor(graph)::with, arguments))
                : this;
    }

    /** These options with the model that was trained in the end. */
    TrainingOptions having(Architecture trained) {
        return new TrainingOptions(trained, auto, split, runs, seed, threads, largeRun);
    }

    static int threads(Arguments arguments) {
        return arguments.count(
                THREADS, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()), MOST_THREADS);
    }

    Experiment experiment(ProgressBar progress) {
        Trainer trainer =
                Trainer.of(architecture).threads(threads).listener(progress).onPhase(progress.line::showPhase);
        return Experiment.of(largeRun.applyTo(trainer)).split(split).runs(runs).seed(seed);
    }

    static SplitPlan split(Arguments arguments) throws IOException {
        try {
            SplitPlan plan = arguments.has(SPLIT)
                    ? SplitPlan.parse(arguments.all(SPLIT).toArray(new String[0]))
                    : SplitPlan.usual();
            arguments.files().reads(plan.maskFiles(), "given as " + SPLIT.name());
            return plan;
        } catch (IllegalArgumentException e) {
            throw new UsageException(SPLIT, e);
        }
    }

    /** All at once, since a setting may be valid only with another's new value. */
    static <T> T withSettings(Function<Map<String, String>, T> apply, Arguments arguments) {
        Map<String, String> changes = new LinkedHashMap<>();
        Map<String, Option> shorthands = new LinkedHashMap<>();
        if (arguments.has(METRIC)) {
            changes.put("metric", arguments.text(METRIC));
            shorthands.put("metric", METRIC);
            if (arguments.text(METRIC).equalsIgnoreCase(Metric.ACCURACY.key())) {
                changes.put("balance", "off"); // Balancing gives accuracy up for the rare classes.
            }
        }
        for (Option option : SETTINGS) {
            if (arguments.has(option)) {
                changes.put(option.name().substring(2), arguments.text(option));
                shorthands.put(option.name().substring(2), option);
            }
        }
        Map<String, String> assigned = arguments.assignments(SET, "learningRate=0.005");
        changes.putAll(assigned);
        shorthands.keySet().removeAll(assigned.keySet());
        try {
            return apply.apply(changes);
        } catch (IllegalArgumentException e) {
            // A refusal starts with the setting's name, or quotes it.
            shorthands
                    .keySet()
                    .removeIf(name -> !e.getMessage().startsWith(name + " ")
                            && !e.getMessage().contains("'" + name + "'"));
            throw new UsageException(shorthands.values().stream().findFirst().orElse(SET), e);
        }
    }
}
