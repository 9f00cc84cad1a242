package dev.lockstep.internal.context;

import dev.lockstep.internal.yaml.Props;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A generic test as YAML declares it, in the old form or with {@code arguments}. Nothing in it is rendered. */
public record DeclaredTest(String macro, @Nullable String name, Props arguments, Props config) {
    private static final Set<String> CONFIG_KEYS = Set.of(
            "severity",
            "tags",
            "enabled",
            "where",
            "limit",
            "warn_if",
            "error_if",
            "fail_calc",
            "store_failures",
            "store_failures_as",
            "meta",
            "database",
            "schema",
            "alias");
    private static final Set<String> OTHER_KEYS = Set.of("name", "test_name", "description", "config", "arguments");

    static DeclaredTest of(Object declared) {
        Props entry = Props.of(declared);
        if (entry.values().isEmpty()) {
            return new DeclaredTest(declared.toString(), null, Props.EMPTY, Props.EMPTY);
        }
        String macro =
                entry.text("test_name", entry.values().keySet().iterator().next());
        Props body = entry.has("test_name") ? entry : entry.child(macro);
        Map<String, @Nullable Object> arguments = new LinkedHashMap<>();
        Map<String, @Nullable Object> config = new LinkedHashMap<>();
        body.with(body.child("arguments")).values().forEach((key, value) -> {
            if (!OTHER_KEYS.contains(key)) {
                (CONFIG_KEYS.contains(key) ? config : arguments).put(key, value);
            }
        });
        return new DeclaredTest(
                macro, body.text("name"), new Props(arguments), new Props(config).with(body.child("config")));
    }
}
