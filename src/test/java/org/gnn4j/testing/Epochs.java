package org.gnn4j.testing;

import org.gnn4j.model.Architecture;

/** For tests of every model, one of which has no epochs. */
public final class Epochs {
    private Epochs() {}

    public static Architecture limited(Architecture model, int epochs) {
        return model.settings().containsKey("epochs") ? model.with("epochs", epochs) : model;
    }
}
