package dev.lockstep.internal.context;

import dev.lockstep.internal.jinja.BaseContext;
import dev.lockstep.internal.jinja.Globals;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.jinja.Template;
import dev.lockstep.internal.project.DbtPackage;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What every template of an invocation sees, YAML values included. */
record RunGlobals(Invocation invocation, DbtPackage owner) implements Globals {
    private static final String DBT_VERSION = "1.12.6";

    @Override
    public @Nullable Object lookup(String name) {
        Manifest manifest = invocation.manifest();
        return switch (name) {
            case "var" -> variables(this);
            case "env_var" -> (JinjaFunction) arguments -> Variables.envVar(manifest.settings(), arguments);
            case "target", "env" -> manifest.target().toJinja();
            case "project_name" -> manifest.project().root().name();
            case "dbt_version" -> DBT_VERSION;
            case "thread_id" -> "Thread-1";
            case "invocation_id" -> invocation.id();
            case "run_started_at" -> invocation.now().atOffset(ZoneOffset.UTC);
            case "flags" -> (JinjaObject) this::flag;
            case "invocation_args_dict" ->
                Py.fromJava(Map.of(
                        "which",
                        "build",
                        "full_refresh",
                        invocation.fullRefresh(),
                        "vars",
                        manifest.settings().vars()));
            case "dbt_metadata_envs" -> new LinkedHashMap<>();
            default -> BaseContext.lookup(name, invocation::now);
        };
    }

    /** A var that holds Jinja is rendered in the context that reads it. */
    Variables variables(Globals reader) {
        Manifest manifest = invocation.manifest();
        return new Variables(
                manifest,
                owner,
                text -> Template.hasJinja(text)
                        ? manifest.template(text, owner.place()).render(reader)
                        : text);
    }

    private @Nullable Object flag(String name) {
        return switch (name) {
            case "FULL_REFRESH" -> invocation.fullRefresh();
            case "WHICH" -> "build";
            case "INTROSPECT" -> true;
            case "STORE_FAILURES", "EMPTY", "FAIL_FAST", "DEBUG", "QUIET" -> false;
            default -> null;
        };
    }
}
