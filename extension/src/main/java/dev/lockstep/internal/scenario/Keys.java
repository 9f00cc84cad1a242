package dev.lockstep.internal.scenario;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The key of a model's rows: the one given, else the scenario's, else {@code unique_key}, else a column tested as unique. */
public final class Keys {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_$]*|\"[^\"]+\"|`[^`]+`|\\[[^]]+]");

    private Keys() {}

    /** Column names without quotes, or SQL expressions; empty if there is no key. */
    public static List<String> of(List<String> given, ScenarioSpec spec, Node model) {
        if (!given.isEmpty()) {
            return given;
        }
        return spec.key().isEmpty() ? declaredBy(model) : spec.key();
    }

    /** The parts of the model's {@code unique_key}. */
    public static List<String> configured(Node model) {
        return model.config().texts("unique_key").stream().flatMap(Keys::parts).toList();
    }

    /** The key that the project gives a model. */
    public static List<String> declaredBy(Node model) {
        List<String> configured = configured(model);
        if (!configured.isEmpty()) {
            return configured;
        }
        return model.columns().stream()
                .filter(column -> Node.testsOf(column).stream()
                        .anyMatch(test -> test.macro().equals("unique")
                                && !test.config().has("where")
                                && test.config().flag("enabled", true)))
                .map(column -> column.text("name", ""))
                .limit(1)
                .toList();
    }

    /** Whether this part of a key is SQL to evaluate, and not the name of a column. */
    static boolean isExpression(String part) {
        return part.matches("(?s).*[(|+:].*");
    }

    /** The key if all of its parts are among the columns, and else none. */
    public static List<String> among(List<String> key, List<String> columns) {
        return key.stream().allMatch(part -> columns.stream().anyMatch(part::equalsIgnoreCase)) ? key : List.of();
    }

    private static Stream<String> parts(String written) {
        List<String> parts =
                Arrays.stream(written.split(",", -1)).map(String::strip).toList();
        if (!parts.stream().allMatch(NAME.asMatchPredicate())) {
            return Stream.of(written);
        }
        return parts.stream()
                .map(part -> "\"`[".indexOf(part.charAt(0)) >= 0 ? part.substring(1, part.length() - 1) : part);
    }
}
