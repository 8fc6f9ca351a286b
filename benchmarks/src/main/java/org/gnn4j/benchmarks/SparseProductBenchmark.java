package org.gnn4j.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One propagation step: a graph's adjacency times a dense matrix. */
public class SparseProductBenchmark extends Configured {
    @Param
    Adjacency graph;

    @Param
    Adjacency.Width width;

    private Runnable product;

    @Override
    void prepare() throws IOException {
        product = Product.sparse(workers, graph.matrix(), width.columns()).call();
    }

    @Benchmark
    public void multiply() {
        product.run();
    }
}
