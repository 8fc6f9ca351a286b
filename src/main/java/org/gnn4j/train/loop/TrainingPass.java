package org.gnn4j.train.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Loss;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.Task;
import org.gnn4j.train.network.GraphContext;

/** A task's loss on some nodes, recorded on a training tape. */
public final class TrainingPass {
    private final Tape tape;
    private final Loss loss;
    private final Tensor[] outputs;
    private final List<GraphContext.Learned> learned;
    private final List<Parameter> parameters;

    /** The context starts with the nodes that the loss reads. They are one of this many batches. */
    public TrainingPass(Job job, GraphContext context, Roles roles, int batches) {
        int[] training = roles.trainingNodes();
        double share = batches * job.task().weight(training) / job.totalWeight();
        this.tape = context.tape();
        this.loss =
                job.task().loss(job.network().architecture, new Task.Batch(context, training, roles.lossRows(), share));
        this.outputs = loss.tensors();
        this.learned = context.learned();
        this.parameters = learned.stream().map(GraphContext.Learned::parameter).toList();
    }

    /** Runs one pass each way. The matrices are the tape's, until {@link #release}. */
    public Gradients gradients(long seed) {
        tape.forward(seed, outputs);
        double total = loss.total().value().get(0, 0);
        Map<String, Double> terms = loss.termValues();
        tape.backward(loss.total());
        List<DenseMatrix> matrices = new ArrayList<>(learned.size());
        for (GraphContext.Learned each : learned) {
            matrices.add(each.variable().gradient());
        }
        return new Gradients(total, terms, parameters, matrices);
    }

    public void release() {
        tape.release();
    }
}
