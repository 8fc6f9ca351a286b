package org.gnn4j.train;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Head;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.support.Snapshot;
import org.gnn4j.support.Version1;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.ClassHead;
import org.gnn4j.train.task.SelfSupervision;

/** All of a model but its weights, as plain values. Saved models rely on every name here. */
final class Description {
    /** A head of each built-in kind. */
    private static final List<Head> HEADS = List.of(ClassHead.KIND, new SelfSupervision());

    private Description() {}

    static Snapshot of(TrainedModel model) {
        Architecture architecture = model.architecture();
        Snapshot parts = new Snapshot()
                .put(
                        "architecture",
                        new Snapshot().put("name", architecture.name()).put("settings", architecture.settingsAsText()))
                .put(model.head().name(), model.head().description())
                .put("features", model.encoding().snapshot())
                .put(
                        "edges",
                        new Snapshot()
                                .put("weightScale", model.edgeWeightScale())
                                .put("relations", model.network.relations().snapshot()));
        // The seed is text, because JSON's readers round numbers to 53 bits.
        model.provenance()
                .ifPresent(run -> parts.put(
                        "training",
                        new Snapshot()
                                .put("seed", Long.toString(run.seed()))
                                .put("nodes", run.nodes())
                                .put("edges", run.edges())
                                .put("epochs", run.epochs())
                                .put("keptEpoch", run.keptEpoch())));
        return parts;
    }

    static TrainedModel restore(
            Snapshot parts, Map<String, DenseMatrix> weights, List<Architecture> own, List<Head> ownHeads) {
        Architecture architecture = architecture(parts.part("architecture"), own);
        Snapshot edges = parts.part("edges");
        if (edges.number("weightScale") <= 0) {
            throw edges.refusal("weightScale", "a number over 0");
        }
        Optional<Provenance> run =
                parts.has("training") ? Optional.of(provenance(parts.part("training"))) : Optional.empty();
        Network network = new Network(
                architecture,
                head(parts, architecture, ownHeads),
                FeatureEncoding.restore(parts.part("features").toMap()),
                edges.number("weightScale"),
                edges.has("relations") ? KnownRelations.restore(edges.part("relations")) : KnownRelations.PLAIN,
                weights,
                run.isPresent() ? Network.Source.TRAINED : Network.Source.IMPORTED);
        return TrainedModel.of(network, run, List.of());
    }

    private static Architecture architecture(Snapshot saved, List<Architecture> own) {
        String name = saved.text("name");
        Architecture start = own.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseGet(() -> builtIn(name));
        Map<String, String> different = saved.part("settings").asTexts();
        different.putAll(Version1.lackedBy(different, start.settings()));
        different.entrySet().removeAll(start.settingsAsText().entrySet());
        return different.isEmpty() ? start : start.with(different);
    }

    private static Architecture builtIn(String name) {
        if (!Architectures.names().contains(name)) {
            throw new IllegalArgumentException("its architecture '" + name + "' is none of " + Architectures.names()
                    + "; if it is your own, load it in Java and pass that to ModelFile, and else upgrade gnn4j");
        }
        return Architectures.of(name, Preset.DEFAULT);
    }

    private static Head head(Snapshot parts, Architecture architecture, List<Head> own) {
        for (Head kind : Stream.concat(own.stream(), HEADS.stream()).toList()) {
            if (parts.has(kind.name())) {
                return kind.restored(parts.part(kind.name()).toMap());
            }
        }
        if (architecture instanceof SelfSupervised) {
            return new SelfSupervision(); // Version 1 names no head for it.
        }
        throw new IllegalArgumentException(
                "it has neither classes nor another known head; if its task is your own, pass the head to ModelFile, and else upgrade gnn4j");
    }

    private static Provenance provenance(Snapshot saved) {
        return new Provenance(
                Long.parseLong(saved.text("seed")),
                saved.count("nodes"),
                saved.count("edges"),
                saved.count("epochs"),
                saved.count("keptEpoch"));
    }
}
