package org.gnn4j.benchmarks;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.gnn4j.matrix.Workers;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What all the JMH benchmarks share: the schedule, the number of threads and the kernels. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public abstract class Configured {
    @Param({"1", "2"})
    int threads;

    @Param({"vector", "scalar"})
    String kernels;

    Workers workers;

    /** The library picks its kernels once, and JMH starts a JVM for each combination of parameters. */
    @Setup
    public void setUp() throws IOException {
        if (kernels.equals("scalar")) {
            System.setProperty("gnn4j.kernels", kernels);
        }
        if (!Workers.kernels().startsWith(kernels)) {
            throw new IllegalStateException("asked for " + kernels + " kernels, but this JVM has " + Workers.kernels());
        }
        workers = Workers.of(threads);
        prepare();
    }

    abstract void prepare() throws IOException;

    @TearDown
    public void closeWorkers() {
        workers.close();
    }
}
