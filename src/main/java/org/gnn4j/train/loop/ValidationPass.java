package org.gnn4j.train.loop;

import java.util.Collections;
import java.util.Map;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.model.Context;

/** Scores the outputs for some validation nodes, on their tape. */
public final class ValidationPass {
    private final Job job;
    private final int[] nodes;
    private final Tensor outputs;
    private final Tensor loss;

    public ValidationPass(Job job, Tensor outputs, int[] nodes) {
        this.job = job;
        this.nodes = nodes;
        this.outputs = outputs;
        this.loss = job.task().error(outputs, nodes);
    }

    /** The nodes follow each other in the context from this row on. */
    public ValidationPass(Job job, Context context, int firstRow, int[] nodes) {
        this(job, job.network().outputs(context, firstRow + nodes.length).rowsFrom(firstRow), nodes);
    }

    void computeConstants() {
        loss.tape().computeConstants(outputs, loss);
    }

    public Scores scores() {
        loss.tape().forward(0, outputs, loss);
        Map<String, Double> byName = job.task().scores(outputs.value(), nodes, job.workers());
        Scores scores = new Scores(loss.value().get(0, 0), Collections.unmodifiableMap(byName));
        loss.tape().release();
        return scores;
    }
}
