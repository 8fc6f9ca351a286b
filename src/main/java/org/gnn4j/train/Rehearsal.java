package org.gnn4j.train;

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
import org.gnn4j.matrix.Workers;

/**
 * Runs a network on a handful of a graph's nodes, and notes each buffer that it takes. No model has to declare its
 * memory, and what the tape saves is counted as saved.
 */
final class Rehearsal {
    /** A scene's numbering and row bounds, and the corners that its operators are cut to. */
    private static final int BYTES_PER_SCENE_NODE = 40;

    /** They differ, so that a buffer's rows tell which of the two sets it holds. */
    private static final int TRAINING_NODES = 19, VALIDATION_NODES = 22;

    private static final int SAMPLE = 64;

    private final Workers workers;
    private final Network network;
    private final Task task;
    private final Graph graph;
    private final GraphView miniature;
    private final Roles roles;

    /** What each count of nodes in the miniature stands for. */
    private final Map<Integer, Long> fullSizes = new HashMap<>();

    Rehearsal(Workers workers, Network network, Task task, Graph graph) {
        this.workers = workers;
        this.network = network;
        this.task = task;
        this.graph = graph;
        this.miniature = Subgraph.miniature(graph, cast(task.roles(graph.nodes())));
        this.roles = task.roles(miniature.nodes());
    }

    /** Chooses some training nodes, some validation nodes and two others, and notes what they stand for. */
    private int[] cast(Roles all) {
        int known = all.training() + all.validation();
        int training = Math.min(TRAINING_NODES, all.training()),
                validation = Math.min(VALIDATION_NODES, all.validation());
        int[] cast = Arrays.copyOf(all.nodes(), training + validation + Math.min(2, all.nodes().length - known));
        System.arraycopy(all.nodes(), all.training(), cast, training, validation);
        System.arraycopy(all.nodes(), known, cast, training + validation, cast.length - training - validation);
        standsFor(training, all.training());
        standsFor(validation, all.validation());
        standsFor(training + validation, known);
        standsFor(cast.length, all.nodes().length);
        // A contrastive loss stacks two views.
        standsFor(2 * cast.length, 2L * all.nodes().length);
        return cast;
    }

    private void standsFor(int count, long fullSize) {
        if (count < fullSize) {
            fullSizes.merge(count, fullSize, Math::max);
        }
    }

    Footprint wholeGraph() {
        Footprint footprint =
                new Footprint(fullSizes, WholePasses.sharesScene(network, graph) ? network.widestLayer() : 0);
        Scene scene = scene();
        Tape training = Tape.forTraining(workers, footprint), validation = Tape.forInference(workers, footprint);
        Lesson lesson = new Lesson(task, scene.context(training), roles);
        int scenes = 1;
        if (roles.validation() > 0) {
            // First, since what its tape computes once is there in all later epochs.
            task.validation(scene.context(validation), roles.training(), roles.validationNodes())
                    .addTo(new Validation.Score());
            scenes = WholePasses.sharesScene(network, graph) || network.architecture.hops() == 0 ? 1 : 2;
        }
        lesson.gradients(0);
        return footprint.beside(scenes * bytesOf(scene) + bytesOf(training) + bytesOf(validation));
    }

    Footprint batch() {
        Footprint footprint = new Footprint(fullSizes, 0);
        Scene scene = scene();
        Tape tape = Tape.forTraining(workers, footprint).once();
        new Lesson(task, scene.context(tape), roles).gradients(0);
        return footprint.beside(bytesOf(scene) + bytesOf(tape) + patternBytes());
    }

    Footprint prediction() {
        Footprint footprint = new Footprint(fullSizes, network.widestLayer());
        Scene scene = scene();
        Tape tape = Tape.forInference(workers, footprint).once();
        tape.forward(0, network.forward(scene.context(tape), roles.nodes().length));
        return footprint.beside(bytesOf(scene) + bytesOf(tape));
    }

    private Scene scene() {
        return new Scene(network, graph, network.whole(miniature, roles.nodes()));
    }

    private double bytesOf(Scene scene) {
        Matrix x = scene.features;
        double features = x instanceof DenseMatrix dense
                ? (double) Float.BYTES * dense.stride() * graph.nodeCount()
                : x instanceof CsrMatrix ? sparseFeatureBytes() : 0;
        return features
                + patternBytes()
                + entries()
                        * scene.around.operators().stream()
                                .mapToInt(GraphOperator::bytesPerEntry)
                                .sum()
                + (double) BYTES_PER_SCENE_NODE * graph.nodeCount();
    }

    private double bytesOf(Tape tape) {
        Tape.Extras extras = tape.extras();
        return entries() * extras.bytesPerEdgeEntry()
                + (extras.sparseCopies() == 0 ? 0 : extras.sparseCopies() * sparseFeatureBytes());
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
