package dev.lockstep.internal.explore;

import dev.lockstep.assertions.LockstepException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Spreads work over the cores of the pool that the caller is in, or else of the common one. */
final class Cores {
    private Cores() {}

    /** In the items' order. Of several that cannot run, the first is the one that is thrown. */
    static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<Supplier<R>> outcomes = items.parallelStream()
                .<Supplier<R>>map(item -> {
                    try {
                        R result = work.apply(item);
                        return () -> result;
                    } catch (LockstepException e) {
                        return () -> {
                            throw e;
                        };
                    }
                })
                .toList();
        return outcomes.stream().map(Supplier::get).toList();
    }
}
