package dev.lockstep.internal.explore;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** Spreads work over the cores. A parallel stream would do, but its callers spin while they wait for each other. */
final class Cores {
    private Cores() {}

    /** In the items' order. Of several that throw, the first is the one whose exception is passed on. */
    static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<CompletableFuture<R>> results =
                Stream.generate(CompletableFuture<R>::new).limit(items.size()).toList();
        AtomicInteger next = new AtomicInteger();
        Runnable worker = () -> {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                try {
                    results.get(i).complete(work.apply(items.get(i)));
                } catch (RuntimeException | Error e) {
                    results.get(i).completeExceptionally(e);
                    next.set(items.size());
                }
            }
        };
        for (int helper = 1; helper < Runtime.getRuntime().availableProcessors(); helper++) {
            ForkJoinPool.commonPool().execute(worker);
        }
        worker.run();
        try {
            return results.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
