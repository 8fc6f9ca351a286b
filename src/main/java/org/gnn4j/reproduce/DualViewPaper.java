package org.gnn4j.reproduce;

import static org.gnn4j.reproduce.Published.Kind.INFERRED;
import static org.gnn4j.reproduce.Published.Kind.SECOND_HAND;

import java.util.List;
import java.util.Map;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Grace;
import org.gnn4j.reproduce.Paper.Part;

/** The experiments of the dual-view paper. Our copy of it lacks the tables. */
final class DualViewPaper {
    private static final int RUNS = 10;
    private static final List<String> DATA_SETS = List.of("cora", "citeseer", "pubmed", "photo", "cs");
    private static final List<String> WITHOUT_PUBLIC_SPLIT = List.of("photo", "cs");

    private static final List<Published> TABLE_2 = new Published.Table(DATA_SETS)
            .from(INFERRED, "the margins over MERIT that the paper states")
            .row("dual-view", 84.4, 73.6, 82.1, 92.3, 93.3)
            .from(SECOND_HAND, "GRACE's code, tuned for the public split, in DGL's example of it")
            .row("grace", 81.9, 71.2, 80.6)
            .from(SECOND_HAND, "BGRL, as others quote it")
            .row("BGRL", 82.7, 71.1, 79.6, 93.2, 93.3)
            .figures();

    static final Paper PAPER = new Paper(
            "dual-view",
            "Self-supervised graph representation learning based on dual-view coupling",
            DATA_SETS,
            List.of(),
            new Limits(List.of(), 1, 30, 128),
            List.of(
                    Part.of(
                                    "probe",
                                    "The linear probe",
                                    "dual-view beats GRACE on every data set.",
                                    DualViewPaper::probe)
                            .beside(TABLE_2),
                    Part.of(
                            "augmentations",
                            "Each augmentation alone, and both",
                            "both together always beat either.",
                            DualViewPaper::augmentations),
                    Part.of(
                                    "rates",
                                    "The rate of both augmentations",
                                    "0.2 is best and 0 is worst; beyond 0.2 accuracy falls.",
                                    DualViewPaper::rates)
                            .by("rate"),
                    Part.of(
                                    "memory",
                                    "Peak memory",
                                    "on a GPU, dual-view needs a quarter of GRACE's memory.",
                                    DualViewPaper::memory)
                            .in(Section.Unit.MEBIBYTES),
                    Part.of(
                                    "convergence",
                                    "Convergence of the probe",
                                    "accuracy levels off after 100 epochs, with dual-view above GRACE.",
                                    DualViewPaper::convergence)
                            .by("epoch")));

    private DualViewPaper() {}

    private static void probe(PartPlan plan) {
        useSplit(plan);
        plan.note(
                "dual-view-as-printed has standardise off: its loss reads the raw projections, as the paper's "
                        + "equations do. untrained is dual-view before its first epoch. grace has its paper's settings for Cora.");
        plan.accuracy("dual-view", dualView(plan));
        plan.accuracy("dual-view-as-printed", dualView(plan).with("standardise", false));
        plan.accuracy("untrained", dualView(plan).with("epochs", 0));
        plan.accuracy("grace", Grace.paper());
    }

    private static void augmentations(PartPlan plan) {
        useSplit(plan);
        plan.accuracy("mask-features", dualView(plan).with("dropEdge", 0));
        plan.accuracy("drop-edges", dualView(plan).with("maskFeatures", 0));
        plan.accuracy("dual-view", dualView(plan));
    }

    private static void rates(PartPlan plan) {
        useSplit(plan);
        for (double rate : List.of(0.0, 0.2, 0.4, 0.6, 0.8)) {
            plan.accuracy("dual-view", rate, dualView(plan).with(Map.of("maskFeatures", rate, "dropEdge", rate)));
        }
    }

    private static void memory(PartPlan plan) {
        plan.use(new Protocol("whole graph", SplitPlan.usual(), 1));
        plan.note(PeakMemory.METHOD);
        plan.peakMemory("dual-view", dualView(plan));
        plan.peakMemory("grace", Grace.paper());
        plan.peakMemory(
                "grace-same-width",
                Grace.paper().with("hidden", DualView.paper().hidden()));
    }

    private static void convergence(PartPlan plan) {
        useSplit(plan);
        plan.probeCurve("dual-view", dualView(plan));
        plan.probeCurve("grace", Grace.paper());
    }

    private static Architecture dualView(PartPlan plan) {
        return WITHOUT_PUBLIC_SPLIT.contains(plan.dataSet) ? DualView.paper().with("epochs", 50) : DualView.paper();
    }

    private static void useSplit(PartPlan plan) {
        plan.use(
                WITHOUT_PUBLIC_SPLIT.contains(plan.dataSet)
                        ? new Protocol("random 0.1/0.1/0.8 splits", SplitPlan.shares(0.1, 0.1, 0.8), RUNS)
                        : Protocol.publicSplit(RUNS));
    }
}
