package org.gnn4j.kernel;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Shares numbered parts between the calling thread and helpers on a ForkJoin pool.
 *
 * <p>Waking a parked worker costs more than a small product, so a helper stays awake for a moment after each job. The
 * caller never waits for a helper to arrive: on a busy pool it does all the parts itself.
 */
public final class Crew {
    private static final long LINGER_NANOS = 300_000;
    private static final int SPINS_BEFORE_YIELD = 256;

    /** One part of a job. No two threads have the same {@code seat}, so it can index scratch space. */
    @FunctionalInterface
    public interface Task {
        void run(int part, int seat);
    }

    private final ForkJoinPool pool;
    private final Helper[] helpers;
    private volatile Job current;

    /** A crew of {@code threads}, the caller included. One thread needs no pool. */
    public Crew(ForkJoinPool pool, int threads) {
        this.pool = pool;
        this.helpers = new Helper[threads - 1];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new Helper(i + 1);
        }
    }

    public int size() {
        return helpers.length + 1;
    }

    /** Returns when all parts are done, or throws what one of them threw. Call it from one thread at a time. */
    public void run(int parts, Task task) {
        if (parts <= 1 || helpers.length == 0) {
            for (int part = 0; part < parts; part++) {
                stopIfInterrupted();
                task.run(part, 0);
            }
            return;
        }
        Job job = new Job(parts, Math.min(parts, size()), task);
        current = job;
        for (int seat = 1; seat < job.seats; seat++) {
            helpers[seat - 1].wake();
        }
        job.work(0);
        for (int spins = 1; job.unfinished.get() > 0; spins++) {
            pause(spins);
        }
        current = null;
        if (job.failure instanceof Error error) {
            throw error;
        }
        if (job.failure != null) {
            // Kotlin and Scala throw checked exceptions without declaring them.
            throw job.failure instanceof RuntimeException unchecked ? unchecked : new CompletionException(job.failure);
        }
    }

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    /** Yields now and then: with more threads than cores, the one being waited for may need this core. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void pause(int spins) {
        if (spins % SPINS_BEFORE_YIELD == 0) {
            Thread.yield();
        } else {
            Thread.onSpinWait();
        }
    }

    /** Each seat starts on its own run of parts, so the same rows meet the same cache from job to job, then steals. */
    private static final class Job {
        final int parts;
        final int seats;
        final Task task;
        final AtomicInteger[] next;
        final AtomicInteger unfinished;
        volatile Throwable failure;

        Job(int parts, int seats, Task task) {
            this.parts = parts;
            this.seats = seats;
            this.task = task;
            this.unfinished = new AtomicInteger(parts);
            this.next = new AtomicInteger[seats];
            for (int seat = 0; seat < seats; seat++) {
                next[seat] = new AtomicInteger(firstPart(seat));
            }
        }

        int firstPart(int seat) {
            return (int) ((long) parts * seat / seats);
        }

        void work(int seat) {
            int done = 0;
            for (int turn = 0; turn < seats; turn++) {
                int owner = (seat + turn) % seats, end = firstPart(owner + 1);
                for (int part; (part = next[owner].getAndIncrement()) < end; done++) {
                    attempt(part, seat);
                }
            }
            unfinished.addAndGet(-done);
        }

        private void attempt(int part, int seat) {
            try {
                if (seat == 0) {
                    stopIfInterrupted();
                }
                if (failure == null) {
                    task.run(part, seat);
                }
            } catch (Throwable thrown) {
                failure = thrown;
            }
        }
    }

    private final class Helper implements Runnable {
        private final int seat;
        private final AtomicBoolean awake = new AtomicBoolean();

        Helper(int seat) {
            this.seat = seat;
        }

        void wake() {
            if (!awake.get() && awake.compareAndSet(false, true)) {
                try {
                    pool.execute(this);
                } catch (RejectedExecutionException poolIsShutDown) {
                    // This helper stays marked as awake and never comes; the others take its parts.
                }
            }
        }

        @Override
        public void run() {
            Job last = null;
            do {
                last = serveUntilIdle(last);
                awake.set(false);
                // A job posted just now saw this helper awake and did not call it.
            } while (isNew(current, last) && awake.compareAndSet(false, true));
        }

        private Job serveUntilIdle(Job last) {
            long deadline = System.nanoTime() + LINGER_NANOS;
            for (int spins = 1; spins % SPINS_BEFORE_YIELD != 0 || System.nanoTime() - deadline < 0; spins++) {
                Job job = current;
                if (isNew(job, last)) {
                    job.work(seat);
                    last = job;
                    deadline = System.nanoTime() + LINGER_NANOS;
                }
                pause(spins);
            }
            return last;
        }

        private boolean isNew(Job job, Job last) {
            return job != null && job != last && seat < job.seats;
        }
    }
}
