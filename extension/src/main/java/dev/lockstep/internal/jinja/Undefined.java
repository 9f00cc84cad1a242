package dev.lockstep.internal.jinja;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a missing name, attribute or item gives: blank, false and empty, but an error for anything more. */
public final class Undefined {
    private final Supplier<String> reason;
    private final boolean forgiving;

    /** The reason is what the user reads on using the value. */
    public Undefined(String reason) {
        this(() -> reason, false);
    }

    Undefined(Supplier<String> reason, boolean forgiving) {
        this.reason = reason;
        this.forgiving = forgiving;
    }

    /** The result of an attribute, item or call. */
    Undefined used() {
        if (!forgiving) {
            throw error();
        }
        return this;
    }

    Undefined forgiving() {
        return new Undefined(reason, true);
    }

    JinjaException error() {
        return new JinjaException(reason.get());
    }

    static void reject(Object value) {
        if (value instanceof Undefined undefined) {
            throw undefined.error();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Undefined;
    }

    @Override
    public int hashCode() {
        return 0;
    }

    @Override
    public String toString() {
        return "";
    }
}
