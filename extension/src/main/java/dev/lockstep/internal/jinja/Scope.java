package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.el.JinjavaProcessors;
import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.lib.fn.ELFunctionDefinition;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables of one block, within those of the block around it in the source. */
class Scope extends Context {
    static final Jinjava ENGINE = new Engine();

    /** Around every template and macro. Nothing is ever put in it. */
    static final Scope ROOT = new Scope(((Engine) ENGINE).stockContext());

    Scope(Context outer) {
        super(outer, null, null, false);
    }

    /** Jinjava would bind each of its own functions, which call Java by reflection, anew for every interpreter. */
    @Override
    public final Collection<ELFunctionDefinition> getAllFunctions() {
        return List.of();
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

    private static final class Engine extends Jinjava {
        Engine() {
            super(JinjavaConfig.newBuilder()
                    .withNestedInterpretationEnabled(false)
                    .withProcessors(JinjavaProcessors.newBuilder()
                            .withNodePreProcessor(null)
                            .withNodePostProcessor(null)
                            .build())
                    .build());
        }

        Context stockContext() {
            return super.getGlobalContext();
        }

        @Override
        public Context getGlobalContext() {
            return ROOT;
        }
    }
}
