package org.gnn4j.reproduce;

import static org.gnn4j.reproduce.Published.Kind.STATED;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.model.Appnp;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gat;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Gcnii;
import org.gnn4j.model.JkNet;
import org.gnn4j.reproduce.Paper.Part;

/** The experiments of the dynamic-deep paper. Our copy of it lacks the tables, and so the paper's own figures. */
final class DynamicDeepPaper {
    static final String LAYERS = "layers";

    private static final List<String> DATA_SETS = List.of("cora", "citeseer", "pubmed");

    private static final List<Published> GCNII = new Published.Table(DATA_SETS)
            .from(STATED, "GCNII at 64 layers on the ten Geom-GCN splits, from github.com/chennnM/GCNII")
            .row("gcnii", 88.49, 77.13, 90.30)
            .figures();

    /** The paper gives every baseline its own model's width and training, without saying more. */
    private static final Map<String, Object> SHARED_SETTINGS =
            Map.of("hidden", 64, "epochs", 1000, "patience", 100, "stopping", "best-accuracy");

    private static final double DROP_EDGE = DynamicDeep.paper().parts().dropEdge();

    static final Paper PAPER = new Paper(
            "dynamic-deep",
            "Dynamic deep graph neural network based on adaptive feature update",
            DATA_SETS,
            List.of(2, 4, 8, 16, 32, 64, 128),
            new Limits(List.of(2, 8), 1, 60, 0),
            List.of(
                    Part.of(
                                    "depths",
                                    "Depth",
                                    "accuracy rises with depth, to its best at 128 layers (16 on CiteSeer).",
                                    DynamicDeepPaper::depths)
                            .by(LAYERS)
                            .beside(GCNII),
                    Part.of(
                                    "baselines",
                                    "The baselines",
                                    "dynamic-deep beats them all, and DropEdge alone fails beyond 32 layers.",
                                    DynamicDeepPaper::baselines)
                            .by(LAYERS)
                            .beside(GCNII),
                    Part.of(
                                    "drop-edge",
                                    "The rate of DropEdge",
                                    "accuracy holds even when 90% of the edges are dropped.",
                                    DynamicDeepPaper::dropEdge)
                            .by("rate"),
                    Part.of(
                                    "ablation",
                                    "The ablation",
                                    "each part helps, and mapping and memory are both needed for depth.",
                                    DynamicDeepPaper::ablation)
                            .by(LAYERS)));

    private DynamicDeepPaper() {}

    private static void depths(PartPlan plan) {
        useGeomGcnSplits(plan);
        atEachDepth(plan, "dynamic-deep", DynamicDeep.paper());
        atEachDepth(plan, "dynamic-deep-default", DynamicDeep.defaults());
    }

    private static void baselines(PartPlan plan) {
        useGeomGcnSplits(plan);
        atEachDepth(plan, "dynamic-deep", DynamicDeep.paper());
        atEachDepth(plan, "gcnii", gcnii(plan.dataSet));
        Architecture gcn = Gcn.paper().with(SHARED_SETTINGS);
        withAndWithoutDropEdge(plan, "gcn", gcn);
        withAndWithoutDropEdge(plan, "resgcn", gcn.with("residual", true));
        withAndWithoutDropEdge(plan, "jknet", JkNet.paper().with(SHARED_SETTINGS));
        plan.accuracy("gat", 2, Gat.paper());
        plan.accuracy("appnp", 2, Appnp.paper().with(SHARED_SETTINGS));
    }

    /** Its authors' settings for these splits. */
    private static Architecture gcnii(String dataSet) {
        double alpha = Map.of("cora", 0.2, "citeseer", 0.5, "pubmed", 0.1).get(dataSet);
        double decay = dataSet.equals("cora") ? 1e-4 : 5e-6;
        return Gcnii.paper().with(Map.of("alpha", alpha, "dropout", 0.5, "weightDecay", decay, "layerDecay", decay));
    }

    private static void dropEdge(PartPlan plan) {
        useGeomGcnSplits(plan);
        int papersBest = plan.dataSet.equals("citeseer") ? 16 : 128;
        int layers = plan.depths().contains(papersBest) ? papersBest : Collections.max(plan.depths());
        plan.note("The rates of DropEdge on " + plan.dataSet + " were tried at " + layers + " layers.");
        for (int tenths = 1; tenths <= 9; tenths++) {
            double rate = tenths / 10.0;
            plan.accuracy("dynamic-deep", rate, DynamicDeep.paper().with(Map.of("layers", layers, "dropEdge", rate)));
        }
    }

    private static void ablation(PartPlan plan) {
        useGeomGcnSplits(plan);
        Architecture local = DynamicDeep.paper().with("globalBranch", false), both = local.with("dropEdge", 0);
        atEachDepth(plan, "none", both.with(Map.of("identityMapping", false, "memory", false)));
        atEachDepth(plan, "mapping", both.with("memory", false));
        atEachDepth(plan, "memory", both.with("identityMapping", false));
        atEachDepth(plan, "mapping+memory", both);
        atEachDepth(plan, "mapping+memory+drop-edge", local);
        atEachDepth(plan, "dynamic-deep", DynamicDeep.paper());
    }

    private static void withAndWithoutDropEdge(PartPlan plan, String method, Architecture model) {
        atEachDepth(plan, method, model);
        atEachDepth(plan, method + "+drop-edge", model.with("dropEdge", DROP_EDGE));
    }

    private static void atEachDepth(PartPlan plan, String method, Architecture model) {
        for (int layers : plan.depths()) {
            plan.accuracy(method, layers, model.with("layers", layers));
        }
    }

    /** The paper cites two protocols: GCNII's splits, and DropEdge's, which needs no further file. */
    private static void useGeomGcnSplits(PartPlan plan) {
        Optional<List<Path>> files = plan.data.geomSplits(plan.dataSet);
        if (files.isPresent()) {
            plan.use(new Protocol("Geom-GCN splits", SplitPlan.files(files.get()), 10));
        } else {
            plan.use(new Protocol("full split", SplitPlan.full(), 10));
            plan.note("The ten files " + plan.dataSet + "_split_0.6_0.2_*.npz are not all in "
                    + plan.data.folderName() + ", so " + plan.dataSet + " ran on the split 'full', which the "
                    + "published figures did not. Get them from https://github.com/chennnM/GCNII, folder splits.");
        }
    }
}
