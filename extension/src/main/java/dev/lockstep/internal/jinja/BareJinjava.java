package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.el.JinjavaProcessors;
import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.lib.fn.ELFunctionDefinition;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/**
 * Jinjava without its stock tags, filters and functions, none of which is used. Its constructors cannot leave them out,
 * and spend 0.15 s of a new process on them, so the engine and its global context are made without a constructor.
 */
final class BareJinjava {
    /** The parent of the outermost scope. */
    static final Context NOTHING = unconstructed(EmptyContext.class);

    static final Jinjava ENGINE = unconstructed(Engine.class);
    static final JinjavaConfig CONFIG = JinjavaConfig.newBuilder()
            .withNestedInterpretationEnabled(false)
            .withProcessors(JinjavaProcessors.newBuilder()
                    .withNodePreProcessor(null)
                    .withNodePostProcessor(null)
                    .build())
            .build();

    private BareJinjava() {}

    private static <T> T unconstructed(Class<T> type) {
        return new ObjenesisStd(false).newInstance(type);
    }

    private static final class Engine extends Jinjava {
        @Override
        public Context getGlobalContext() {
            return NOTHING;
        }
    }

    private static final class EmptyContext extends Context {
        @Override
        public @Nullable Object get(@Nullable Object name) {
            return null;
        }

        @Override
        public Set<String> keySet() {
            return Set.of();
        }

        @Override
        public Collection<ELFunctionDefinition> getAllFunctions() {
            return List.of();
        }
    }
}
