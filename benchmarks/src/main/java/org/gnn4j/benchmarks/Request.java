package org.gnn4j.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.Trainer;

/** What a service asks of a trained model: one node after another, or the whole graph. */
public enum Request {
    GCN_DBLP_NODE(Job.GCN_DBLP, true),
    GCN_DBLP_GRAPH(Job.GCN_DBLP, false),
    TWO_ORDER_PHOTO_NODE(Job.TWO_ORDER_PHOTO, true),
    TWO_ORDER_PHOTO_GRAPH(Job.TWO_ORDER_PHOTO, false);

    /** A prime, so that steps of this length visit every node. The peer takes the same ones. */
    private static final int STRIDE = 7919;

    final Job job;
    final boolean oneNode;

    Request(Job job, boolean oneNode) {
        this.job = job;
        this.oneNode = oneNode;
    }

    Supplier<Predictions> prepare(Workers workers) throws IOException {
        Graph graph = job.dataset.read();
        Classifier classifier = Trainer.of(job.architecture().with("epochs", 3))
                .fit(graph, job.split(graph))
                .classifier();
        if (!oneNode) {
            return () -> classifier.predict(graph, workers);
        }
        int[] node = {0};
        return () -> {
            node[0] = (node[0] + STRIDE) % graph.nodeCount();
            return classifier.predict(graph, List.of(graph.id(node[0])), workers);
        };
    }
}
