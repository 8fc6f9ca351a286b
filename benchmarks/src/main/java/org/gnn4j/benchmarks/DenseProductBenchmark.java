package org.gnn4j.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The dense products of the models' layers. */
public class DenseProductBenchmark extends Configured {
    @Param
    Layer layer;

    @Param
    Layer.Orientation orientation;

    private Runnable product;

    @Override
    void prepare() {
        product = Product.dense(workers, layer, orientation).call();
    }

    @Benchmark
    public void multiply() {
        product.run();
    }
}
