package org.gnn4j.io.weights;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.JsonReader;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.support.Json;
import org.gnn4j.support.Snapshot;
import org.gnn4j.train.ModelSnapshot;
import org.gnn4j.train.Provenance;

/** All of a model but its weights, as the JSON texts in a file's metadata. Saved models rely on every name here. */
public final class ModelMetadata {
    private ModelMetadata() {}

    public static Map<String, String> of(ModelSnapshot model) {
        Architecture architecture = model.architecture();
        Map<String, String> texts = new LinkedHashMap<>();
        put(
                texts,
                "architecture",
                new Snapshot().put("name", architecture.name()).put("settings", architecture.settingsAsText()));
        if (!model.classNames().isEmpty()) {
            Snapshot classes = new Snapshot().put("names", model.classNames());
            model.balance().ifPresent(balance -> classes.put("balance", of(balance)));
            put(texts, "classes", classes);
        }
        texts.put("features", Json.write(model.encoding().snapshot()));
        put(texts, "edges", new Snapshot().put("weightScale", model.edgeWeightScale()));
        model.provenance().ifPresent(run -> put(texts, "training", of(run)));
        return texts;
    }

    public static ModelSnapshot read(Snapshot texts, Map<String, DenseMatrix> weights, Architecture[] own)
            throws IOException {
        Snapshot classes = texts.has("classes") ? parse(texts, "classes") : new Snapshot().put("names", List.of());
        List<String> names = classes.texts("names");
        return new ModelSnapshot(
                architecture(parse(texts, "architecture"), own),
                weights,
                FeatureEncoding.restore(parse(texts, "features").toMap()),
                parse(texts, "edges").number("weightScale"),
                names,
                classes.has("balance") ? Optional.of(balance(classes.part("balance"), names.size())) : Optional.empty(),
                texts.has("training") ? Optional.of(provenance(parse(texts, "training"))) : Optional.empty());
    }

    private static Architecture architecture(Snapshot saved, Architecture[] own) throws IOException {
        Architecture start = named(saved.text("name"), own);
        Map<String, String> different = saved.part("settings").asTexts();
        different.entrySet().removeAll(start.settingsAsText().entrySet());
        return different.isEmpty() ? start : start.with(different);
    }

    private static Architecture named(String name, Architecture[] own) throws IOException {
        for (Architecture architecture : own) {
            if (architecture.name().equals(name)) {
                return architecture;
            }
        }
        if (!Architectures.names().contains(name)) {
            throw new IOException("its architecture " + Excerpts.quote(name) + " is none of " + Architectures.names()
                    + "; if it is your own, load it in Java and pass that to ModelFile, and else upgrade gnn4j");
        }
        return Architectures.of(name, Preset.DEFAULT);
    }

    private static Snapshot of(ModelSnapshot.Balance balance) {
        return new Snapshot()
                .put("classWeights", balance.classWeights())
                .put("commonClass", balance.commonClass())
                .put("threshold", balance.threshold());
    }

    private static ModelSnapshot.Balance balance(Snapshot saved, int classes) {
        return new ModelSnapshot.Balance(
                saved.floats("classWeights", classes), saved.count("commonClass"), saved.number("threshold"));
    }

    /** The seed is text, because JSON's readers round numbers to 53 bits. */
    private static Snapshot of(Provenance run) {
        return new Snapshot()
                .put("seed", Long.toString(run.seed()))
                .put("nodes", run.nodes())
                .put("edges", run.edges())
                .put("epochs", run.epochs())
                .put("keptEpoch", run.keptEpoch());
    }

    private static Provenance provenance(Snapshot saved) {
        return new Provenance(
                Long.parseLong(saved.text("seed")),
                saved.count("nodes"),
                saved.count("edges"),
                saved.count("epochs"),
                saved.count("keptEpoch"));
    }

    public static void put(Map<String, String> texts, String name, Snapshot value) {
        texts.put(name, Json.write(value.toMap()));
    }

    public static Snapshot parse(Snapshot texts, String name) throws IOException {
        return Snapshot.of("'" + name + "'", JsonReader.parse(texts.text(name).getBytes(UTF_8)));
    }
}
