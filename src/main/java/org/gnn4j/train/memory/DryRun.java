package org.gnn4j.train.memory;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.GraphOperator;
import org.gnn4j.graph.propagate.Subgraph;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.Roles;
import org.gnn4j.train.loop.TrainingPass;
import org.gnn4j.train.loop.ValidationPass;
import org.gnn4j.train.loop.WholeGraphRunner;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Inputs;
import org.gnn4j.train.network.Network;

/**
 * Runs a network on a handful of a graph's nodes, and notes each buffer that it takes. No model has to declare its
 * memory, and what the tape saves is counted as saved.
 */
final class DryRun {
    /** A neighbourhood's numbering and row bounds, and the corners that its operators are cut to. */
    private static final int BYTES_PER_NODE = 40;

    /** They differ, so that a buffer's rows tell which of the two sets it holds. */
    private static final int TRAINING_NODES = 19, VALIDATION_NODES = 22;

    private static final int SAMPLE = 64;

    private final Job job;
    private final Network network;
    private final Graph graph;
    private final GraphView miniature;
    private final Roles roles;
    private double featureBytes = -1;

    /** What each count of nodes in the miniature stands for. */
    private final Map<Integer, Long> fullSizes = new HashMap<>();

    DryRun(Job job) {
        this.job = job;
        this.network = job.network();
        this.graph = job.graph();
        this.miniature = Subgraph.miniature(graph, sample(job.all()));
        this.roles = job.roles(miniature.nodes());
    }

    /** Chooses some training nodes, some validation nodes and two others, and notes what they stand for. */
    private int[] sample(Roles all) {
        int known = all.training() + all.validation();
        int training = Math.min(TRAINING_NODES, all.training()),
                validation = Math.min(VALIDATION_NODES, all.validation());
        int[] sample = Arrays.copyOf(all.nodes(), training + validation + Math.min(2, all.nodes().length - known));
        System.arraycopy(all.nodes(), all.training(), sample, training, validation);
        System.arraycopy(all.nodes(), known, sample, training + validation, sample.length - training - validation);
        standsFor(training, all.training());
        standsFor(validation, all.validation());
        standsFor(training + validation, known);
        standsFor(sample.length, all.nodes().length);
        // A contrastive loss stacks two views.
        standsFor(2 * sample.length, 2L * all.nodes().length);
        return sample;
    }

    private void standsFor(int count, long fullSize) {
        if (count < fullSize) {
            fullSizes.merge(count, fullSize, Math::max);
        }
    }

    Footprint wholeGraph() {
        Footprint footprint = new Footprint(fullSizes, WholeGraphRunner.sharesInputs(job) ? network.widestLayer() : 0);
        Inputs inputs = inputs();
        Tape training = Tape.forTraining(job.workers(), footprint),
                validation = Tape.forInference(job.workers(), footprint);
        TrainingPass pass = new TrainingPass(job, inputs.context(training), roles, 1);
        int copies = 1;
        if (roles.validation() > 0) {
            // First, since what its tape computes once is there in all later epochs.
            new ValidationPass(job, inputs.context(validation), roles.training(), roles.validationNodes()).scores();
            copies = WholeGraphRunner.sharesInputs(job) || network.architecture.hops() == 0 ? 1 : 2;
        }
        pass.gradients(0);
        return footprint.beside(copies * bytesOf(inputs) + besideBuffers(footprint));
    }

    Footprint batch() {
        Footprint footprint = new Footprint(fullSizes, 0);
        Inputs inputs = inputs();
        Tape tape = Tape.forTraining(job.workers(), footprint).once();
        new TrainingPass(job, inputs.context(tape), roles, 1).gradients(0);
        return footprint.beside(bytesOf(inputs) + besideBuffers(footprint) + patternBytes());
    }

    Footprint prediction() {
        Footprint footprint = new Footprint(fullSizes, network.widestLayer());
        Inputs inputs = inputs();
        Tape tape = Tape.forInference(job.workers(), footprint).once();
        network.outputs(inputs.context(tape), roles.nodes().length).compute();
        // A large graph is read in place, unless attention or relations need a copy of its edges.
        boolean inPlace = Inference.isLarge(graph) && footprint.bytesPerEdgeEnd == 0 && relationBytes() == 0;
        return footprint.beside(
                inPlace
                        ? featureBytes() + (double) BYTES_PER_NODE * graph.nodeCount()
                        : bytesOf(inputs) + besideBuffers(footprint));
    }

    private Inputs inputs() {
        return new Inputs(network, graph, network.whole(miniature, roles.nodes()));
    }

    /** The whole graph's {@code X}; 0 where its rows are computed as they are read. */
    double featureBytes() {
        if (featureBytes < 0) {
            Matrix x = inputs().features();
            featureBytes = x instanceof DenseMatrix dense
                    ? (double) Float.BYTES * dense.stride() * graph.nodeCount()
                    : x instanceof CsrMatrix ? sparseFeatureBytes() : 0;
        }
        return featureBytes;
    }

    private double bytesOf(Inputs inputs) {
        return featureBytes()
                + relationBytes()
                + patternBytes()
                + entries()
                        * inputs.around().operators().stream()
                                .mapToInt(GraphOperator::bytesPerEntry)
                                .sum()
                + (double) BYTES_PER_NODE * graph.nodeCount();
    }

    /** The miniature has none of the relations' edges: their blocks both ways, and a row for each node and relation in a layer. */
    private double relationBytes() {
        int slots = network.relations().names().size();
        return slots == 1
                ? 0
                : 16 * entries()
                        + Math.min(entries(), slots * graph.nodeCount() / 2.0)
                                * Float.BYTES
                                * network.widestLayer()
                                * network.architecture.hops();
    }

    private double besideBuffers(Footprint footprint) {
        return entries() * footprint.bytesPerEdgeEnd
                + (footprint.sparseCopies == 0 ? 0 : footprint.sparseCopies * sparseFeatureBytes());
    }

    private double entries() {
        return network.architecture.hops() == 0 ? 0 : graph.nodeCount() + 2.0 * graph.edgeCount();
    }

    private double patternBytes() {
        return entries() * (graph.isWeighted() ? Integer.BYTES + Float.BYTES : Integer.BYTES);
    }

    private double sparseFeatureBytes() {
        int[] sample = new int[Math.min(SAMPLE, graph.nodeCount())];
        for (int i = 0; i < sample.length; i++) {
            sample[i] = (int) ((long) i * graph.nodeCount() / sample.length);
        }
        return (double) network.encoding.encode(graph, sample).bytes() * graph.nodeCount() / sample.length;
    }
}
