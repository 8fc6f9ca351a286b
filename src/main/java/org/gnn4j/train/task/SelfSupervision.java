package org.gnn4j.train.task;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Head;
import org.gnn4j.model.Loss;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.Task;

/** Learning from all nodes without labels, by the loss of a {@link SelfSupervised} model. Its outputs are plain vectors. */
public record SelfSupervision() implements Task, Head {
    @Override
    public String name() {
        return "vectors";
    }

    @Override
    public OptionalInt width() {
        return OptionalInt.empty();
    }

    @Override
    public Head head() {
        return this;
    }

    @Override
    public Role role(int node) {
        return Role.TRAINING;
    }

    @Override
    public int signature(int node) {
        return 0;
    }

    @Override
    public Loss loss(Architecture model, Batch batch) {
        Loss loss = ((SelfSupervised) model).loss(batch.context());
        Map<String, Tensor> terms = new LinkedHashMap<>();
        loss.terms().forEach((name, term) -> terms.put(name, term.times(batch.share())));
        return new Loss(loss.total().times(batch.share()), terms);
    }

    @Override
    public Tensor error(Tensor outputs, int[] nodes) {
        throw new IllegalStateException("an encoder has no validation nodes");
    }

    @Override
    public Map<String, Double> scores(DenseMatrix outputs, int[] nodes, Workers workers) {
        return Map.of();
    }

    /** Its loss reads every node that it is given. */
    @Override
    public boolean needsHalo() {
        return false;
    }
}
