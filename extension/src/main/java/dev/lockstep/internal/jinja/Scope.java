package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.interpret.Context;
import org.jspecify.annotations.Nullable;

/** The variables of one block, within those of the block around it in the source. */
class Scope extends Context {
    /** Around every template and macro. Nothing is ever put in it. */
    static final Scope ROOT = new Scope(BareJinjava.NOTHING);

    Scope(Context outer) {
        super(outer, null, null, false);
    }

    // Jinjava hashes all outer scopes for each new one, which by content is slow and, for a list in itself, endless.
    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }
}
