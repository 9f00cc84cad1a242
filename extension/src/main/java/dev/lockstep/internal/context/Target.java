package dev.lockstep.internal.context;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.Settings;
import dev.lockstep.internal.warehouse.Warehouse;
import dev.lockstep.internal.warehouse.Warehouses;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where dbt would write. Of a profile only these few settings are read, and never a credential. */
public record Target(
        Warehouse warehouse, String name, String profile, String database, String schema, boolean transactional) {
    private static final List<String> PROFILE_FILES =
            List.of("profiles.yml", "profiles/profiles.yml", ".dbt/profiles.yml");
    private static final List<String> DATABASE_KEYS = List.of("database", "dbname", "project", "catalog");
    private static final List<String> SCHEMA_KEYS = List.of("schema", "dataset");
    private static final String DEFAULT_DATABASE = "db";
    private static final String DEFAULT_SCHEMA = "main";

    /** A setting that needs a variable which the scenario lacks takes its default. */
    static Target of(Project project, Settings settings, Function<String, @Nullable Object> render) {
        String profileName =
                project.root().settings().text("profile", project.root().name());
        String file = PROFILE_FILES.stream()
                .filter(project.files()::exists)
                .findFirst()
                .orElse(null);
        Props profiles = file == null
                ? Props.EMPTY
                : Props.of(YamlFile.values(project.files().read(file), file));
        Props profile = profiles.child(
                setting(project.root().settings(), List.of("profile"), render).orElse(profileName));
        String usual = setting(profile, List.of("target"), render).orElse("dev");
        String name = Objects.requireNonNullElse(settings.target(), usual);
        Props outputs = profile.child("outputs");
        Props output = outputs.child(
                outputs.has(name)
                        ? name
                        : outputs.has(usual)
                                ? usual
                                : outputs.values().keySet().stream().findFirst().orElse(usual));
        Warehouse warehouse = settings.warehouse() != null
                ? Warehouses.named(settings.warehouse(), Place.of("warehouse"))
                : Warehouses.ofProfile(
                        setting(output, List.of("type"), render).orElse(output.text("type", "duckdb")),
                        Place.of(String.valueOf(file)));
        String database = setting(output, DATABASE_KEYS, render)
                .or(() -> setting(output, List.of("path"), render).map(Target::databaseOfFile))
                .orElse(DEFAULT_DATABASE);
        return new Target(
                warehouse,
                name,
                profileName,
                database,
                setting(output, SCHEMA_KEYS, render).orElse(DEFAULT_SCHEMA),
                warehouse.isTransactional(output, project.root().settings().child("flags")));
    }

    private static Optional<String> setting(Props props, List<String> keys, Function<String, @Nullable Object> render) {
        try {
            return keys.stream()
                    .filter(props::has)
                    .findFirst()
                    .map(key -> render.apply(props.text(key, "")))
                    .map(Object::toString)
                    .filter(text -> !text.isBlank());
        } catch (JinjaException missingVariable) {
            return Optional.empty();
        }
    }

    private static String databaseOfFile(String path) {
        String location = path.replaceFirst("(?s)\\?.*", "");
        if (location.matches("(?s).*[=@].*") && location.matches("(?s)\\w\\w+:.*")) {
            // A connection string, any part of which may be a credential.
            return DEFAULT_DATABASE;
        }
        return path.equals(":memory:") ? "memory" : location.replaceAll("^.*[/\\\\:]|\\.[^./\\\\]*$", "");
    }

    Object toJinja() {
        Map<String, Object> target = new LinkedHashMap<>();
        target.put("name", name);
        target.put("target_name", name);
        target.put("profile_name", profile);
        target.put("type", warehouse.name());
        target.put("threads", 1L);
        target.put("database", database);
        target.put("schema", schema);
        warehouse
                .targetExtras(database, schema)
                .values()
                .forEach((field, value) -> target.put(field, Py.fromJava(value)));
        return target;
    }
}
