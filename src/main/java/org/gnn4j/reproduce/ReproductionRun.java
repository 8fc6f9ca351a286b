package org.gnn4j.reproduce;

import static java.util.stream.Collectors.joining;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Graph;

/** Works through a {@link Reproduction} once, with one graph in memory at a time. */
final class ReproductionRun {
    private final Reproduction.Choices choices;
    private final Paper paper;
    private final Limits limits;
    private final Map<Paper.Part, List<Score>> scores = new LinkedHashMap<>();
    private final Map<String, String> notFound = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private int runsMade;
    private int runsResumed;

    ReproductionRun(Reproduction.Choices choices) {
        this.choices = choices;
        this.paper = choices.paper;
        this.limits = choices.limits
                .orElse(choices.quick ? paper.quick() : Limits.NONE)
                .orElse(new Limits(paper.depths(), 0, 0, 0));
    }

    /** The methods that would run. */
    List<String> methods() {
        return plans(paper.dataSets().get(0)).stream()
                .flatMap(plan -> plan.cells.stream())
                .map(PartPlan.Cell::method)
                .distinct()
                .toList();
    }

    Findings findings() throws IOException {
        if (methods().isEmpty()) {
            throw new IllegalArgumentException("the parts " + choices.parts + " have none of the methods "
                    + choices.methods + "; choose other parts or methods");
        }
        noteLimit(limits.epochs(), "epochs");
        noteLimit(limits.hidden(), "hidden units");
        Journal journal = choices.journal.isPresent() ? Journal.open(choices.journal.get()) : Journal.inMemory();
        boolean oneIsEnough = choices.quick && choices.dataSets.isEmpty();
        for (String dataSet : choices.dataSets.isEmpty() ? paper.dataSets() : choices.dataSets) {
            if (oneIsEnough && !scores.isEmpty()) {
                lookFor(dataSet);
            } else {
                measure(dataSet, journal);
            }
        }
        if (scores.isEmpty()) {
            throw new FileNotFoundException(notFound.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + entry.getValue())
                    .collect(joining(" | ", "found no data set. ", "")));
        }
        List<Section> sections = scores.keySet().stream().map(this::section).toList();
        Map<String, String> missing = Collections.unmodifiableMap(notFound);
        return new Findings(paper.name(), paper.title(), sections, missing, List.copyOf(notes), runsMade, runsResumed);
    }

    private List<PartPlan> plans(String dataSet) {
        List<PartPlan> plans = new ArrayList<>();
        for (Paper.Part part : paper.parts()) {
            PartPlan plan = new PartPlan(part, dataSet, limits, choices.data);
            part.cells().accept(plan);
            plan.cells.removeIf(cell -> !isChosen(cell.method(), choices.methods));
            if (isChosen(part.name(), choices.parts) && !plan.cells.isEmpty()) {
                plans.add(plan);
            }
        }
        return plans;
    }

    /** Notes whether a data set that a quick run skips is missing. Downloads nothing. */
    private void lookFor(String dataSet) {
        notes.add("A quick run takes one data set and few runs.");
        try {
            if (choices.data.folder().isPresent() || !choices.data.mayDownload(dataSet)) {
                choices.data.readFromFolder(dataSet);
            }
        } catch (IOException e) {
            notFound.put(dataSet, e.getMessage());
        }
    }

    private void measure(String dataSet, Journal journal) throws IOException {
        List<PartPlan> plans = plans(dataSet);
        if (plans.isEmpty()) {
            notes.add("The paper does not run the chosen parts and methods on " + dataSet + ".");
            return;
        }
        Graph graph;
        try {
            graph = choices.data.read(dataSet, choices.downloads);
        } catch (IOException e) {
            notFound.put(dataSet, e.getMessage());
            return;
        }
        Scorer scorer = new Scorer(dataSet, graph, journal, choices.seed, choices.threads);
        for (PartPlan plan : plans) {
            notes.addAll(plan.notes);
            for (int i = 0; i < plan.cells.size(); i++) {
                choices.listener.accept(progress(plan, i));
                scores.computeIfAbsent(plan.part, part -> new ArrayList<>()).add(scorer.score(plan.cells.get(i)));
            }
        }
        runsMade += scorer.runsMade();
        runsResumed += scorer.runsResumed();
    }

    private static String progress(PartPlan plan, int position) {
        PartPlan.Cell cell = plan.cells.get(position);
        String step = cell.step().isEmpty()
                ? ""
                : ", " + plan.part.axis() + " " + SectionTable.plain(cell.step().getAsDouble());
        return plan.dataSet + ", " + plan.part.name() + " " + (position + 1) + "/" + plan.cells.size() + ": "
                + cell.method() + step;
    }

    private Section section(Paper.Part part) {
        List<Score> measured = scores.get(part);
        List<Published> published = part.published().stream()
                .filter(figure -> isChosen(figure.method(), choices.methods)
                        && measured.stream().anyMatch(score -> score.dataSet().equals(figure.dataSet())))
                .toList();
        return new Section(part.name(), part.title(), part.claim(), part.axis(), part.unit(), measured, published);
    }

    private void noteLimit(int most, String things) {
        if (most > 0) {
            notes.add("Models were cut to at most " + most + " " + things
                    + ", so their scores say little about the published ones.");
        }
    }

    private static boolean isChosen(String name, List<String> chosen) {
        return chosen.isEmpty() || chosen.contains(name);
    }
}
