package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.yaml.Props;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One increment on its way into a table. Relations are spelt in the warehouse's SQL.
 *
 * @param key the {@code unique_key}: text, a list, or null
 * @param columns the columns to write
 * @param predicates the {@code incremental_predicates}: text, a list, or null
 * @param window the bounds of a microbatch
 * @param flags the behaviour flags of {@code dbt_project.yml}
 */
public record Write(
        String target,
        String source,
        @Nullable Object key,
        List<Column> columns,
        @Nullable Object predicates,
        Props config,
        @Nullable Window window,
        Props flags) {

    public List<String> keys() {
        return texts(key);
    }

    public boolean keyIsList() {
        return key instanceof List;
    }

    public List<String> conditions() {
        return texts(predicates);
    }

    /** The predicates as delete+insert adds them: bare, and text taken letter by letter. */
    public String andEachPredicate() {
        List<String> each = predicates instanceof String text
                ? text.chars().mapToObj(Character::toString).toList()
                : conditions();
        return each.stream().map(predicate -> "\nand " + predicate + "\n").collect(Collectors.joining());
    }

    private static List<String> texts(@Nullable Object value) {
        return Props.asList(value).stream().map(Object::toString).toList();
    }
}
