package org.gnn4j.train.loop;

import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Task;
import org.gnn4j.model.Task.Role;
import org.gnn4j.train.network.Inputs;
import org.gnn4j.train.network.Network;

/** A network that learns a task on a graph. */
public final class Job {
    private final Workers workers;
    private final Network network;
    private final Task task;
    private final Graph graph;
    private final Roles all;
    private final double totalWeight;

    public Job(Workers workers, Network network, Task task, Graph graph) {
        this.workers = workers;
        this.network = network;
        this.task = task;
        this.graph = graph;
        this.all = roles(graph.nodes());
        this.totalWeight = task.weight(all.trainingNodes());
    }

    public Workers workers() {
        return workers;
    }

    public Network network() {
        return network;
    }

    public Task task() {
        return task;
    }

    public Graph graph() {
        return graph;
    }

    /** All nodes by their roles. */
    public Roles all() {
        return all;
    }

    /** That of all training nodes. */
    double totalWeight() {
        return totalWeight;
    }

    public boolean readsAllNodes() {
        return task.readsAllNodes(network.architecture);
    }

    /** Sorts nodes by their roles, and otherwise keeps their order. */
    public Roles roles(int[] nodes) {
        int[] sorted = new int[nodes.length];
        int training = append(nodes, Role.TRAINING, sorted, 0),
                known = append(nodes, Role.VALIDATION, sorted, training);
        append(nodes, Role.OTHER, sorted, known);
        return new Roles(sorted, training, known - training, readsAllNodes() ? nodes.length : training);
    }

    private int append(int[] nodes, Role role, int[] sorted, int start) {
        int end = start;
        for (int node : nodes) {
            if (task.role(node) == role) {
                sorted[end++] = node;
            }
        }
        return end;
    }

    public boolean needsHalo() {
        return task.needsHalo() && network.architecture.hops() > 0;
    }

    /** The inputs for these nodes, as seen in the whole graph or in a batch of it. */
    Inputs inputs(GraphView view, int[] targets) {
        return new Inputs(network, graph, network.around(view, targets));
    }
}
