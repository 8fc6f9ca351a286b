package org.gnn4j.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistake here shows as a hang, so the tests have a limit. */
class CrewTest {
    private final ForkJoinPool pool = new ForkJoinPool(7);

    @AfterEach
    void endThePool() {
        pool.shutdown();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void everyPartRunsOnceAndNoSeatIsShared(int threads) {
        Crew crew = new Crew(pool, threads);
        for (int job = 0; job < 300; job++) {
            assertEachPartRunsOnce(crew, job % 41);
        }
    }

    @Test
    void helpersComeAgainAfterGoingIdle() throws InterruptedException {
        Crew crew = new Crew(pool, 4);
        Phaser allPresent = new Phaser(4);
        for (int job = 1; job <= 3; job++) {
            crew.run(4, (part, seat) -> allPresent.arriveAndAwaitAdvance());
            assertEquals(job, allPresent.getPhase());
            Thread.sleep(5);
        }
    }

    @Test
    void aHelpersFailureReachesTheCallerAndTheCrewWorksOn() {
        Crew crew = new Crew(pool, 2);
        for (Throwable failure : List.of(new IllegalStateException(), new OutOfMemoryError())) {
            assertSame(failure, assertThrows(Throwable.class, () -> failInHelper(crew, failure)));
            assertEachPartRunsOnce(crew, 9);
        }
    }

    @Test
    void soDoesACheckedExceptionWhichKotlinOrScalaMayThrow() {
        IOException failure = new IOException();
        assertSame(
                failure,
                assertThrows(CompletionException.class, () -> failInHelper(new Crew(pool, 2), failure))
                        .getCause());
    }

    @Test
    void anInterruptEndsTheJobAndStaysSet() {
        pool.shutdown();
        for (int threads : new int[] {1, 4}) {
            AtomicInteger started = new AtomicInteger();
            Crew.Task interrupting = (part, seat) -> {
                started.incrementAndGet();
                Thread.currentThread().interrupt();
            };
            assertThrows(CancellationException.class, () -> new Crew(pool, threads).run(100, interrupting));
            assertTrue(Thread.interrupted());
            assertEquals(1, started.get());
        }
    }

    @Test
    void theCallerDoesEverythingOnABusyOrShutDownPool() {
        Semaphore taken = new Semaphore(0), leave = new Semaphore(0);
        for (int i = 0; i < pool.getParallelism(); i++) {
            pool.execute(() -> {
                taken.release();
                leave.acquireUninterruptibly();
            });
            taken.acquireUninterruptibly();
        }
        assertEachPartRunsOnce(new Crew(pool, 4), 20);
        leave.release(pool.getParallelism());
        pool.shutdown();
        assertEachPartRunsOnce(new Crew(pool, 4), 20);
    }

    private static void failInHelper(Crew crew, Throwable failure) {
        Phaser bothPresent = new Phaser(2);
        crew.run(2, (part, seat) -> {
            bothPresent.arriveAndAwaitAdvance();
            if (seat == 1) {
                CrewTest.<RuntimeException>throwUnchecked(failure);
            }
        });
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUnchecked(Throwable failure) throws T {
        throw (T) failure;
    }

    private static void assertEachPartRunsOnce(Crew crew, int parts) {
        AtomicIntegerArray runs = new AtomicIntegerArray(parts), seated = new AtomicIntegerArray(crew.size());
        crew.run(parts, (part, seat) -> {
            assertEquals(1, seated.incrementAndGet(seat));
            runs.incrementAndGet(part);
            seated.decrementAndGet(seat);
        });
        for (int part = 0; part < parts; part++) {
            assertEquals(1, runs.get(part));
        }
    }
}
