package dev.citegate.catalog.net;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Does slow jobs side by side until a deadline, when those still running are interrupted and the rest left undone. */
public final class ParallelJobs {
    private static final int MOST_THREADS = 16;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "citegate-online");
        thread.setDaemon(true);
        return thread;
    });

    private final long deadline;

    public ParallelJobs(Duration timeAllowed) {
        deadline = System.nanoTime() + timeAllowed.toNanos();
    }

    public boolean isOutOfTime() {
        return System.nanoTime() - deadline >= 0;
    }

    /** Returns when the job is done for all items, or at the deadline. */
    public <T> void each(Collection<T> items, Consumer<T> job) {
        Queue<T> left = new ConcurrentLinkedQueue<>(items);
        Callable<Object> worker = Executors.callable(() -> {
            for (T item = left.poll(); item != null && !isOutOfTime(); item = left.poll()) {
                job.accept(item);
            }
        });
        List<Callable<Object>> workers = Collections.nCopies(Math.min(MOST_THREADS, items.size()), worker);
        try {
            for (Future<Object> done : THREADS.invokeAll(workers, deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                if (!done.isCancelled()) {
                    done.get();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new CompletionException(e.getCause());
        } finally {
            left.clear();
        }
    }

    /** Runs two tasks side by side, each of which keeps the deadline by itself. */
    public static void both(Runnable one, Runnable other) {
        CompletableFuture<Void> aside = CompletableFuture.runAsync(other, THREADS);
        one.run();
        aside.join();
    }
}
