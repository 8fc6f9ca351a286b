package org.gnn4j.tune;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;

/** Decides what to try next: first the shortlist, then the presets, cheapest first, and then variations of each model's best trial. */
final class Search {
    // Shares of the budget: for all starts together, for one start, and for one variation.
    private static final double SURVEY_SHARE = 0.35;
    private static final double START_SHARE = 1.0 / 16;
    private static final double VARIATION_SHARE = 1.0 / 8;

    /** For one model of a shortlist that nothing follows. */
    private static final double SHARE_IN_AUTO = 0.7;

    /** Even a tight budget is better spent on a few models than on one model's settings. */
    private static final int LEAST_STARTS = 4;

    /** A model's further starts wait as if they cost this many times more. */
    private static final int REPEAT_HANDICAP = 8;

    /** Each model gets this many times the work of the next best. */
    private static final int FAVOUR = 3;

    /** The gain in merit that the first move is hoped to give. The hope falls to 0 along the list. */
    private static final double HOPE = 0.005;

    /** One collapse must not condemn a move, nor one leap crown it. */
    private static final double LARGEST_GAIN = 0.01;

    /** A model's best trial, with the settings that were asked for before the budget limited their epochs. */
    private record Leader(Architecture asked, Trial trial) {}

    private record Variation(Leader parent, int move, Architecture architecture) {}

    private final Trials trials;
    private final Graph graph;
    private final Tuner.Options options;
    private final Map<Architecture, Long> miniatures = new HashMap<>();
    private final Deque<Architecture> waiting = new ArrayDeque<>();
    private final Set<Architecture> tried = new HashSet<>();
    private final Map<String, Leader> leaders = new LinkedHashMap<>();
    private final Map<String, Long> workOnVariations = new HashMap<>();
    private final double[] gains = new double[Move.ALL.size()];
    private final int[] uses = new int[Move.ALL.size()];

    Search(Tuner.Options options, Trials trials, Graph graph) {
        this.graph = graph;
        this.trials = trials;
        this.options = options;
    }

    void run() {
        survey(options.shortlist);
        if (!options.presets.isEmpty()) {
            waiting.addAll(cheapestFirst(options.presets));
            waiting.removeIf(start -> tried.contains(prepared(start)));
            explore();
        }
    }

    /** Tries the first of each family, and then goes on with the rest of those that are among the best, the likeliest first. */
    private void survey(List<List<Architecture>> families) {
        Map<List<Architecture>, Double> scores = new LinkedHashMap<>();
        for (List<Architecture> family : families) {
            Optional<Architecture> first = Shortlist.on(graph, family.get(0));
            if (first.isPresent() && trials.mayContinue()) {
                Architecture preset = Architectures.of(family.get(0).name(), Preset.DEFAULT);
                scores.put(
                        family,
                        attempt(
                                        preset,
                                        prepared(first.get()),
                                        options.presets.isEmpty() ? SHARE_IN_AUTO : VARIATION_SHARE)
                                .score());
            }
        }
        List<List<Architecture>> rests = scores.keySet().stream()
                .filter(family -> family.size() > 1 && trials.isAmongBest(scores.get(family)))
                .sorted(Comparator.comparingDouble(family -> -scores.get(family)))
                .map(family -> family.subList(1, family.size()))
                .toList();
        if (!rests.isEmpty()) {
            survey(rests);
        }
    }

    private Architecture prepared(Architecture start) {
        return options.fix(start.with(Map.of(
                "balance",
                options.scoring().balance(),
                "metric",
                options.scoring().metric(),
                "calibrate",
                options.scoring().calibrate())));
    }

    private void explore() {
        while (trials.mayContinue()) {
            boolean surveys = !waiting.isEmpty() && (trials.spentShare() < SURVEY_SHARE || tried.size() < LEAST_STARTS);
            Optional<Variation> variation = surveys ? Optional.empty() : nextVariation();
            if (variation.isPresent()) {
                vary(variation.get());
            } else if (waiting.isEmpty()) {
                return;
            } else {
                start(waiting.remove());
            }
        }
    }

    private void start(Architecture start) {
        Trial trial = attempt(start, prepared(start), START_SHARE);
        if (trial.outcome() == Trial.Outcome.TOO_COSTLY) {
            // On a large graph, finding that out for each costlier model would overrun the budget.
            long tooMuch = miniatureWork(start);
            waiting.removeIf(other -> miniatureWork(other) >= tooMuch);
        }
    }

    private void vary(Variation variation) {
        Trial parent = variation.parent.trial;
        Trial trial = attempt(parent.start(), variation.architecture, VARIATION_SHARE);
        workOnVariations.merge(parent.start().name(), trial.work(), Long::sum);
        double gain = Double.isNaN(trial.merit()) ? -LARGEST_GAIN : trial.merit() - parent.merit();
        gains[variation.move] += Math.max(-LARGEST_GAIN, Math.min(LARGEST_GAIN, gain));
        uses[variation.move]++;
    }

    private Trial attempt(Architecture start, Architecture architecture, double share) {
        tried.add(architecture);
        Trial trial = trials.run(start, architecture, share);
        Leader leader = leaders.get(start.name());
        if (!Double.isNaN(trial.merit()) && (leader == null || trial.merit() > leader.trial.merit())) {
            leaders.put(start.name(), new Leader(architecture, trial));
        }
        return trial;
    }

    /** Varies the model that is furthest below its due share of the work. So a cheap model gets more trials. */
    private Optional<Variation> nextVariation() {
        List<Leader> ranked = new ArrayList<>(leaders.values());
        ranked.sort(Comparator.comparingDouble(leader -> -leader.trial.merit()));
        Optional<Variation> next = Optional.empty();
        double least = Double.POSITIVE_INFINITY, handicap = 1;
        for (Leader leader : ranked) {
            double claim = handicap * (workOnVariations.getOrDefault(leader.asked.name(), 0L) + leader.trial.work());
            Optional<Variation> variation = claim < least && trials.affordsAnother(leader.trial)
                    ? likeliestVariation(leader)
                    : Optional.empty();
            if (variation.isPresent()) {
                next = variation;
                least = claim;
            }
            handicap *= FAVOUR;
        }
        return next;
    }

    private Optional<Variation> likeliestVariation(Leader leader) {
        Variation likeliest = null;
        for (int move = 0; move < gains.length; move++) {
            if (likeliest == null || expectedGain(move) > expectedGain(likeliest.move)) {
                Optional<Architecture> varied =
                        Move.ALL.get(move).applyTo(leader.asked).map(options::fix);
                if (varied.isPresent() && !tried.contains(varied.get())) {
                    likeliest = new Variation(leader, move, varied.get());
                }
            }
        }
        return Optional.ofNullable(likeliest);
    }

    /** What a move has gained on this graph so far, with any model, averaged with what was hoped of it. */
    private double expectedGain(int move) {
        return (HOPE * (gains.length - move) / gains.length + gains[move]) / (1 + uses[move]);
    }

    /** The first may be the only one that the budget pays for, so it is the cheapest that reads the edges. */
    private List<Architecture> cheapestFirst(List<Architecture> starts) {
        Set<String> models = new HashSet<>();
        Map<Architecture, Double> costs = new LinkedHashMap<>();
        for (Architecture start : starts) {
            costs.putIfAbsent(start, (double) miniatureWork(start) * (models.add(start.name()) ? 1 : REPEAT_HANDICAP));
        }
        List<Architecture> ordered = new ArrayList<>(costs.keySet());
        ordered.sort(Comparator.comparing(costs::get));
        for (int i = 0; i < ordered.size(); i++) {
            if (ordered.get(i).hops() > 0) {
                ordered.add(0, ordered.remove(i));
                break;
            }
        }
        return ordered;
    }

    private long miniatureWork(Architecture start) {
        return miniatures.computeIfAbsent(start, Costs::inMiniature);
    }
}
