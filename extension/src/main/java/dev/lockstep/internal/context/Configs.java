package dev.lockstep.internal.context;

import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How dbt layers a node's configs. */
public final class Configs {
    private static final Set<String> HOOKS = Set.of("pre-hook", "post-hook");
    private static final Set<String> ACCUMULATED = Set.of("tags", "packages");
    private static final Set<String> MERGED_BY_KEY = Set.of("meta", "quoting", "column_types", "docs", "contract");

    /** Settings that dbt always has, so that {@code config.get} ignores its default for them. */
    private static final List<String> UNSET = List.of(
            "alias",
            "schema",
            "database",
            "group",
            "incremental_strategy",
            "batch_size",
            "begin",
            "full_refresh",
            "unique_key",
            "event_time",
            "concurrent_batches");

    private Configs() {}

    static Props defaults(Kind kind) {
        Map<String, @Nullable Object> config = new LinkedHashMap<>();
        config.put("enabled", true);
        config.put("materialized", kind == Kind.MODEL ? "view" : kind.word());
        UNSET.forEach(key -> config.put(key, null));
        Stream.concat(HOOKS.stream(), ACCUMULATED.stream()).sorted().forEach(key -> config.put(key, List.of()));
        Stream.of("meta", "quoting", "column_types", "grants", "persist_docs")
                .forEach(key -> config.put(key, Map.of()));
        config.put(
                "contract",
                Props.EMPTY.with("enforced", false).with("alias_types", true).values());
        config.put("docs", Map.of("show", true));
        config.put("on_schema_change", "ignore");
        config.put("on_configuration_change", "apply");
        config.put("lookback", 1L);
        return new Props(config);
    }

    /** What a {@code dbt_project.yml} sets for a node, from the outermost folder inwards. */
    public static List<Props> ofProject(DbtPackage declaring, Definition node) {
        List<Props> layers = new ArrayList<>();
        String section = node.kind() == Kind.TEST && !declaring.settings().has(Kind.TEST.section())
                ? "tests"
                : node.kind().section();
        Object level = declaring.settings().get(section);
        Iterator<String> path = node.fqn().iterator();
        while (level instanceof Map<?, ?> entries) {
            Map<String, @Nullable Object> layer = new LinkedHashMap<>();
            entries.forEach((key, value) -> {
                String name = String.valueOf(key);
                if (name.startsWith("+") || !(value instanceof Map)) {
                    layer.put(name.substring(name.startsWith("+") ? 1 : 0).strip(), value);
                }
            });
            layers.add(new Props(layer));
            level = path.hasNext() ? entries.get(path.next()) : null;
        }
        return layers;
    }

    static void validate(Props config) {
        for (String key : List.of("enabled", "full_refresh")) {
            if (config.has(key) && !(config.get(key) instanceof Boolean)) {
                throw new JinjaException("the config '" + key + "' must be true or false, without quotes; it is "
                        + Py.repr(Py.fromJava(config.get(key))) + ".");
            }
        }
    }

    public static String canonical(String key) {
        return key.endsWith("_hook") && HOOKS.contains(key.replace('_', '-')) ? key.replace('_', '-') : key;
    }

    static boolean isHook(String key) {
        return HOOKS.contains(canonical(key));
    }

    static Props over(Props base, Props layer) {
        Map<String, @Nullable Object> config = new LinkedHashMap<>(base.values());
        layer.values().forEach((written, value) -> {
            String key = canonical(written);
            if (HOOKS.contains(key)) {
                config.put(
                        key,
                        Stream.concat(
                                        base.list(key).stream(),
                                        Props.asList(value).stream().map(Configs::hook))
                                .toList());
            } else if (ACCUMULATED.contains(key)) {
                config.put(
                        key,
                        Stream.concat(base.list(key).stream(), Props.asList(value).stream())
                                .toList());
            } else if (key.equals("grants")) {
                config.put(key, grants(base.child(key), Props.of(value)));
            } else if (MERGED_BY_KEY.contains(key)) {
                config.put(key, base.child(key).with(Props.of(value)).values());
            } else {
                config.put(key, value);
            }
        });
        return new Props(config);
    }

    /** A privilege that starts with a plus adds to its grantees. */
    private static Object grants(Props base, Props layer) {
        Map<String, @Nullable Object> grants = new LinkedHashMap<>(base.values());
        for (String written : layer.values().keySet()) {
            String privilege = written.replaceFirst("^\\+", "");
            List<Object> kept = written.equals(privilege) ? List.of() : base.list(privilege);
            grants.put(
                    privilege,
                    Stream.concat(kept.stream(), layer.list(written).stream()).toList());
        }
        return grants;
    }

    /** A hook is SQL, a dictionary, or the JSON that {@code before_begin} and its kin give. */
    static Object hook(Object written) {
        Object hook = written instanceof String text && text.strip().startsWith("{\"")
                ? YamlFile.values(text.strip(), "hook")
                : written;
        Props given = hook instanceof Map ? Props.of(hook) : Props.EMPTY.with("sql", hook);
        return Props.EMPTY
                .with("sql", given.text("sql", ""))
                .with("transaction", given.flag("transaction", true))
                .values();
    }
}
