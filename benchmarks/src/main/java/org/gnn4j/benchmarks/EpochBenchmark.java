package org.gnn4j.benchmarks;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.gnn4j.graph.Graph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A steady epoch: one training step and one validation pass.
 *
 * <p>A trainer cannot be stepped, so it runs freely on a thread of its own, and an operation is the wait for its next
 * epoch. Neither the time nor the bytes allocated include the setting up.
 */
public class EpochBenchmark extends Configured {
    @Param
    Job job;

    private final Semaphore finishedEpochs = new Semaphore(0);
    private volatile boolean stopped;
    private FutureTask<Void> training;

    @Override
    void prepare() throws IOException {
        Graph graph = job.dataset.read();
        training = new FutureTask<>(() -> {
            job.train(graph, threads, epoch -> {
                if (stopped) {
                    throw new CancellationException();
                }
                finishedEpochs.release();
            });
            return null;
        });
        new Thread(training, "training").start();
    }

    /** Starts each iteration where an epoch starts. */
    @Setup(Level.Iteration)
    public void align() throws InterruptedException, ExecutionException {
        finishedEpochs.drainPermits();
        epoch();
    }

    @Benchmark
    public void epoch() throws InterruptedException, ExecutionException {
        while (!finishedEpochs.tryAcquire(1, TimeUnit.SECONDS)) {
            if (training.isDone()) {
                training.get();
                throw new IllegalStateException("the training ended before the benchmark did");
            }
        }
    }

    @TearDown
    public void stop() throws InterruptedException, ExecutionException {
        stopped = true;
        training.get();
    }
}
