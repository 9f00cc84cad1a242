package dev.lockstep.internal.jinja;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that a template sees beside its own. */
@FunctionalInterface
public interface Globals {
    /** Null if there is no such name. */
    @Nullable
    Object lookup(String name);

    /** The names to suggest for a misspelt one. */
    default Collection<String> names() {
        return List.of();
    }

    /**
     * Whether an attribute of, or a call on, something undefined is undefined too, as while dbt parses a model. As in
     * dbt, this holds in the template and not in the macros that it calls.
     */
    default boolean forgivesUndefined() {
        return false;
    }
}
