package dev.lockstep.internal.jinja;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A lazy sequence that can be read once. It has no length and is always true. */
final class Generator implements Iterator<Object> {
    /** Gives the next element, or null at the end. */
    @FunctionalInterface
    interface Source {
        @Nullable
        Object next();
    }

    private final Source source;
    private @Nullable Object waiting;
    private boolean ended;

    Generator(Source source) {
        this.source = source;
    }

    static Generator over(Iterator<?> items) {
        return new Generator(() -> items.hasNext() ? items.next() : null);
    }

    /** Does its work only when the first element is wanted. */
    static Generator deferred(Supplier<Iterator<?>> start) {
        return new Generator(new Source() {
            private @Nullable Iterator<?> items;

            @Override
            public @Nullable Object next() {
                items = items == null ? start.get() : items;
                return items.hasNext() ? items.next() : null;
            }
        });
    }

    static Generator mapped(Iterator<Object> items, UnaryOperator<Object> change) {
        return new Generator(() -> items.hasNext() ? change.apply(items.next()) : null);
    }

    static Generator filtered(Iterator<Object> items, Predicate<Object> kept) {
        return new Generator(() -> {
            while (items.hasNext()) {
                Limits.spend(Limits.ITERATION_WORK);
                Object item = items.next();
                if (kept.test(item)) {
                    return item;
                }
            }
            return null;
        });
    }

    @Override
    public boolean hasNext() {
        if (waiting == null && !ended) {
            Limits.spend(2 * Limits.ELEMENT_WORK);
            waiting = source.next();
            ended = waiting == null;
        }
        return waiting != null;
    }

    @Override
    public Object next() {
        Object next = hasNext() ? waiting : null;
        if (next == null) {
            throw new NoSuchElementException();
        }
        waiting = null;
        return next;
    }

    @Override
    public String toString() {
        return "<generator object>";
    }
}
