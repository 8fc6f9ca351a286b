package org.gnn4j.reproduce;

import static org.gnn4j.reproduce.Published.Kind.SECOND_HAND;
import static org.gnn4j.reproduce.Published.Kind.STATED;
import static org.gnn4j.reproduce.Published.Table.NONE;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.model.ChebNet;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.reproduce.Paper.Part;

/** The experiments of the two-order paper. */
final class TwoOrderPaper {
    private static final List<String> DATA_SETS = List.of("cora", "citeseer", "pubmed", "nell");

    private static final List<Published> TABLE_2 = new Published.Table(DATA_SETS)
            .from(STATED, "table 2 of the paper")
            .row("two-order", 82.6, 71.8, 79.8, 67.2)
            .from(SECOND_HAND, "the same table, which quotes each baseline from earlier papers")
            .row("gcn", 81.5, 70.3, 79.0, 66.0)
            .row("chebnet", 81.2, 69.8, 74.4, NONE)
            .row("label-propagation", 68.0, 45.3, 63.0, 26.5)
            .row("MoNet", 81.7, NONE, 78.8, NONE)
            .row("SpectralCNN", 73.3, 58.9, 73.9, NONE)
            .row("Planetoid", 75.7, 64.7, 77.2, 61.9)
            .row("ICA", 75.1, 69.1, 73.9, 23.1)
            .row("DeepWalk", 67.2, 43.2, 65.3, 58.1)
            .row("SemiEmb", 59.0, 59.6, 71.1, 26.7)
            .row("ManiReg", 59.5, 60.1, 70.7, 21.8)
            .figures();

    /** The paper's width, dropout and decay for NELL. The stopping rule is ours. */
    private static final Map<String, Object> NELL =
            Map.of("hidden", 64, "dropout", 0.1, "weightDecay", 1e-5, "stopping", "best-accuracy", "patience", 0);

    static final Paper PAPER = new Paper(
            "two-order",
            "Two-order Approximate Spectral Convolutional Model for Semi-Supervised Classification",
            DATA_SETS,
            List.of(),
            new Limits(List.of(), 3, 0, 0),
            List.of(
                    Part.of(
                                    "public",
                                    "The public split",
                                    "two-order beats every baseline on every data set.",
                                    TwoOrderPaper::publicSplit)
                            .beside(TABLE_2),
                    Part.of(
                                    "few-labels",
                                    "Few labels a class",
                                    "two-order leads at each size, and deviates least. The paper gives only plots.",
                                    TwoOrderPaper::fewLabels)
                            .by("labels")));

    private TwoOrderPaper() {}

    private static void publicSplit(PartPlan plan) {
        if (plan.dataSet.equals("nell")) {
            plan.use(Protocol.publicSplit(10));
            plan.note("On nell the paper's stopping rule ends training far too soon, "
                    + "so all epochs run and the most accurate on the validation nodes is kept.");
            plan.accuracy("two-order", TwoOrder.paper().with(NELL));
            plan.accuracy("gcn", Gcn.paper().with(NELL));
        } else {
            plan.use(Protocol.publicSplit(100));
            plan.accuracy("two-order", TwoOrder.paper());
            plan.accuracy("gcn", Gcn.paper());
            plan.accuracy("chebnet", ChebNet.paper());
        }
        plan.labelPropagation(OptionalDouble.empty());
    }

    private static void fewLabels(PartPlan plan) {
        if (plan.dataSet.equals("nell")) {
            return;
        }
        for (int labels : List.of(5, 10, 15)) {
            plan.use(new Protocol("random splits", SplitPlan.perClass(labels), 20));
            plan.accuracy("two-order", labels, TwoOrder.paper());
            plan.accuracy("gcn", labels, Gcn.paper());
            for (int order = 1; order <= 3; order++) {
                plan.accuracy("chebnet-" + order, labels, ChebNet.paper().with("order", order));
            }
            plan.accuracy("mlp", labels, Mlp.paper());
            plan.labelPropagation(OptionalDouble.of(labels));
        }
    }
}
