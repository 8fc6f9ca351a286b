package org.gnn4j.benchmarks;

import java.io.IOException;
import java.util.function.Supplier;
import org.gnn4j.train.Predictions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;

/** The latency of a prediction. Calls are sampled, so that JMH reports their median and 99th percentile. */
public class PredictionBenchmark extends Configured {
    @Param
    Request request;

    private Supplier<Predictions> call;

    @Override
    void prepare() throws IOException {
        call = request.prepare(workers);
    }

    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public Predictions predict() {
        return call.get();
    }
}
