package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Keys;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import dev.lockstep.internal.warehouse.Warehouse;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a model's config says about how its rows are written. */
record Config(Node model, Warehouse warehouse, Project project) {
    String strategy() {
        return model.config()
                .text(
                        "incremental_strategy",
                        warehouse.defaultStrategy(!uniqueKey().isEmpty()));
    }

    List<String> uniqueKey() {
        return Keys.configured(model);
    }

    /** Whether the write looks for stored rows by {@code unique_key}. */
    boolean matchesByKey() {
        return !uniqueKey().isEmpty()
                && (strategy().equals("merge")
                        || strategy().equals("delete+insert")
                        || (model.isMicrobatch() && warehouse.name().equals("postgres")));
    }

    boolean overwrites() {
        return strategy().equals("insert_overwrite");
    }

    boolean overwritesEverything() {
        return overwrites()
                && (warehouse.name().equals("snowflake")
                        || partitionColumns(model).isEmpty());
    }

    /** The columns by which an overwrite or a microbatch replaces rows. */
    List<String> replacedBy() {
        return model.isMicrobatch() ? model.config().texts("event_time") : partitionColumns(model);
    }

    boolean listsPartitions() {
        return overwrites() && !model.config().list("partitions").isEmpty();
    }

    boolean hasPredicates() {
        return has("incremental_predicates") || has("predicates");
    }

    boolean has(String setting) {
        return !model.config().list(setting).isEmpty();
    }

    /** The lower-case words of the pre-hooks, before they are rendered. */
    List<String> preHookWords() {
        return model.config().children("pre-hook").stream()
                .flatMap(hook -> Arrays.stream(Names.lower(hook.text("sql", "")).split("\\W+")))
                .toList();
    }

    /**
     * Where the first of these settings that can be found is written, each a regular expression. Configs do not
     * remember that, so it is looked for in the model, in its YAML entry and in the project's file.
     */
    @Nullable
    Place place(String... settings) {
        Definition written = model.definition();
        return Arrays.stream(settings)
                .flatMap(setting -> Stream.of(
                                written.place(),
                                written.propertiesPlace(),
                                written.owner().place())
                        .flatMap(start -> find(Pattern.compile("\\b" + setting + "['\"]?\\s*[=:]"), start).stream()))
                .findFirst()
                .or(() -> find(Pattern.compile("\\bconfig\\s*\\("), written.place()))
                .orElse(null);
    }

    private Optional<Place> find(Pattern setting, Place start) {
        List<String> lines = project.files().read(start.file()).lines().toList();
        return IntStream.range(Math.max(start.line() - 1, 0), lines.size())
                .filter(i -> setting.matcher(lines.get(i)).find())
                .mapToObj(i -> new Place(start.file(), i + 1))
                .findFirst();
    }

    static List<String> partitionColumns(Node model) {
        String field = model.config().child("partition_by").text("field");
        return field != null
                ? List.of(field)
                : Stream.of("partition_by", "liquid_clustered_by")
                        .flatMap(setting -> model.config().texts(setting).stream())
                        .toList();
    }

    /** The columns that the parts of a key are, or that an expression among them reads. Empty if a part has none. */
    static List<String> columnsOf(List<String> parts, List<String> columns) {
        Set<String> found = new LinkedHashSet<>();
        for (String part : parts) {
            List<String> words = columns.stream().anyMatch(part::equalsIgnoreCase)
                    ? List.of(part)
                    : SqlLexer.tokens(part).stream()
                            .filter(Token::isName)
                            .map(Token::name)
                            .toList();
            List<String> read = columns.stream()
                    .filter(column -> words.stream().anyMatch(column::equalsIgnoreCase))
                    .toList();
            if (read.isEmpty()) {
                return List.of();
            }
            found.addAll(read);
        }
        return List.copyOf(found);
    }
}
