package org.gnn4j.benchmarks;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;
import org.gnn4j.matrix.Workers;
import org.openjdk.jmh.annotations.Benchmark;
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

/** One propagation step: the adjacency of a synthetic, uniformly random graph times a dense matrix. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public class SparseProductBenchmark {
    @Param("20000")
    int nodes;

    @Param("100000")
    int edges;

    @Param({"3", "7", "40", "64"})
    int width;

    @Param("1")
    int threads;

    private Workers workers;
    private CsrMatrix adjacency;
    private DenseMatrix input;
    private DenseMatrix output;

    @Setup
    public void setUp() {
        SplittableRandom random = new SplittableRandom(0);
        GraphBuilder graph = Graph.builder();
        input = DenseMatrix.zeros(nodes, width);
        for (int node = 0; node < nodes; node++) {
            graph.node(String.valueOf(node));
            for (int column = 0; column < width; column++) {
                input.set(node, column, random.nextFloat());
            }
        }
        for (int edge = 0; edge < edges; edge++) {
            graph.edge(String.valueOf(random.nextInt(nodes)), String.valueOf(random.nextInt(nodes)));
        }
        adjacency = graph.build().adjacency();
        output = DenseMatrix.zeros(nodes, width);
        workers = Workers.of(threads);
    }

    @TearDown
    public void tearDown() {
        workers.close();
    }

    @Benchmark
    public DenseMatrix multiply() {
        Products.multiply(workers, adjacency, input, output);
        return output;
    }
}
