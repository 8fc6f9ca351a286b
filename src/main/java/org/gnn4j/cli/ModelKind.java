package org.gnn4j.cli;

import java.util.stream.Collectors;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.tune.Tuner;

/** The models that a command can train, and its {@code --model} option. */
enum ModelKind {
    CLASSIFIER("two-order", "learns classes from labels; use the train command for it"),
    ENCODER("dual-view", "learns embeddings, not classes; use the embed command for it");

    private final String defaultModel;
    private final String advice;

    ModelKind(String defaultModel, String advice) {
        this.defaultModel = defaultModel;
        this.advice = advice;
    }

    static ModelKind of(String model) {
        return Architectures.of(model, Preset.DEFAULT) instanceof SelfSupervised ? ENCODER : CLASSIFIER;
    }

    Option option() {
        String usual = Tuner.AUTO + (this == CLASSIFIER ? ", which tries several" : ", which goes by the graph");
        return new Option("--model", "NAME", "One of " + names() + " (default: " + usual + ")");
    }

    String chosen(Arguments arguments) {
        return checked(arguments.text(option(), defaultModel));
    }

    /** Returns the name, if it is that of a model of this kind. */
    String checked(String model) {
        if (!Architectures.names().contains(model)) {
            throw new UsageException("--model is '" + model + "'; expected one of " + names());
        }
        if (of(model) != this) {
            throw new UsageException("--model: " + model + " " + of(model).advice + ", or choose from " + names());
        }
        return model;
    }

    private String names() {
        return Architectures.names().stream().filter(model -> of(model) == this).collect(Collectors.joining(", "));
    }
}
