package dev.lockstep.internal.explore.promise;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import dev.lockstep.internal.yaml.Props;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test that a node's YAML declares, on a column or on the table.
 *
 * @param name the macro without its package
 * @param columns those that it is about, in lower case
 * @param everywhere false if a {@code where} narrows it
 */
public record DataTest(String name, List<String> columns, Props arguments, boolean everywhere) {
    private static final Set<String> UNIQUE = Set.of(
            "unique",
            "primary_key",
            "unique_combination_of_columns",
            "expect_column_values_to_be_unique",
            "expect_compound_columns_to_be_unique");
    private static final Set<String> NOT_NULL =
            Set.of("not_null", "primary_key", "expect_column_values_to_not_be_null");
    private static final Set<String> VALUES = Set.of("accepted_values", "expect_column_values_to_be_in_set");
    private static final Set<String> RANGE = Set.of("accepted_range", "expect_column_values_to_be_between");
    private static final Pattern REFERENCE =
            Pattern.compile("(source|ref)\\(\\s*['\"]([^'\"]+)['\"](?:\\s*,\\s*['\"]([^'\"]+)['\"])?");

    public static List<DataTest> of(Node node) {
        List<DataTest> tests = new ArrayList<>();
        node.columns().forEach(column -> tests.addAll(of(column, List.of(column.text("name", "")))));
        tests.addAll(of(node.properties(), List.of()));
        return tests;
    }

    private static List<DataTest> of(Props owner, List<String> own) {
        Stream<DataTest> tests = Node.testsOf(owner).stream()
                .filter(test -> test.config().flag("enabled", true))
                .map(test -> new DataTest(
                        test.macro().replaceFirst(".*\\.", ""),
                        columns(test.arguments(), own),
                        test.arguments(),
                        !test.config().has("where") && !test.arguments().has("row_condition")));
        Stream<DataTest> constraints = owner.children("constraints").stream()
                .map(constraint ->
                        new DataTest(constraint.text("type", ""), columns(constraint, own), constraint, true));
        return Stream.concat(tests, constraints).toList();
    }

    /** An expression, such as two columns joined with {@code ||}, stands for the names in it. */
    private static List<String> columns(Props arguments, List<String> own) {
        List<String> given = Stream.of("combination_of_columns", "column_list", "columns", "column_name")
                .flatMap(key -> arguments.texts(key).stream())
                .toList();
        return (given.isEmpty() ? own : given)
                .stream()
                        .flatMap(text -> text.matches("(?s).*[(|].*")
                                ? SqlLexer.tokens(text).stream()
                                        .filter(Token::isName)
                                        .map(Token::name)
                                : Stream.of(text.replace("\"", "")))
                        .map(Names::lower)
                        .toList();
    }

    public boolean isUnique() {
        return UNIQUE.contains(name);
    }

    boolean isNotNull() {
        return NOT_NULL.contains(name);
    }

    boolean isRange() {
        return RANGE.contains(name);
    }

    boolean isRelationship() {
        return name.startsWith("relationships")
                && REFERENCE.matcher(arguments.text("to", "")).find();
    }

    boolean isUnderstood() {
        return isUnique()
                || isNotNull()
                || isRange()
                || isRelationship()
                || !allowed().isEmpty();
    }

    List<String> allowed() {
        return VALUES.contains(name) ? arguments.texts(arguments.has("values") ? "values" : "value_set") : List.of();
    }

    Field.Range range() {
        return new Field.Range(
                bound("min_value"),
                bound("max_value"),
                arguments.flag("inclusive", true) && !arguments.flag("strictly", false));
    }

    /** The other side of a relationship, as a scenario would name it. */
    String parent() {
        Matcher call = REFERENCE.matcher(arguments.text("to", ""));
        if (!call.find()) {
            throw new IllegalStateException(name + " is no relationship");
        }
        return call.group(1).equals("source")
                ? call.group(2) + "." + call.group(3)
                : Objects.requireNonNullElse(call.group(3), call.group(2));
    }

    String parentField() {
        return arguments.text("field", "").replace("\"", "");
    }

    private @Nullable BigDecimal bound(String key) {
        String text = arguments.text(key, "");
        return text.matches("-?\\d+(\\.\\d+)?") ? new BigDecimal(text) : null;
    }
}
