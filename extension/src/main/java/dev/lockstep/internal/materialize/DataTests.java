package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.context.DeclaredTest;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.Reference;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.jinja.Template;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model's own dbt data tests, generic and singular. */
public final class DataTests {
    private static final Pattern CALL = Pattern.compile("(?s)\\s*(env_var|ref|var|source|doc)\\s*\\(.+\\)\\s*");

    /** A test that dbt would count as an error. Its rows are in the temporary table. */
    public record Failed(Node test, String failures, String table) {}

    private DataTests() {}

    /** The enabled tests of the model, but for those that can only warn. */
    public static List<Node> of(Invocation invocation, Node model) {
        List<Definition> generic = new ArrayList<>();
        Node.testsOf(model.properties()).forEach(test -> generic.add(definition(model, null, test)));
        for (Props column : model.columns()) {
            String name = column.text("name", "");
            String spelt = column.flag("quote", false)
                    ? invocation.manifest().warehouse().quote(name)
                    : name;
            Node.testsOf(column).forEach(test -> generic.add(definition(model, spelt, test)));
        }
        Stream<Node> singular = invocation.manifest().project().packages().values().stream()
                .flatMap(owner -> owner.definitions().testsMentioning(model.name()).stream())
                .map(invocation::parse)
                .filter(test -> test.problem() != null
                        || test.references().keySet().stream()
                                .anyMatch(reference -> !reference.isSource()
                                        && reference.name().equals(model.name())));
        return Stream.concat(generic.stream().map(invocation::parse), singular)
                .filter(Node::isEnabled)
                .filter(test -> test.config().text("severity", "error").equalsIgnoreCase("error"))
                .toList();
    }

    /** Runs a test whose parents exist. A warning is a pass, as it is in dbt. */
    public static Optional<Failed> run(Workspace workspace, Invocation invocation, Node test) {
        List<Failed> failed = new ArrayList<>();
        RunFailure broken = RunFailure.of(test.name(), test.definition().place(), () -> {
            RunContext context = new RunContext(invocation, test, workspace);
            Located query = context.compile();
            Relation rows = new Tables(workspace, context)
                    .createTemporary(
                            "",
                            test.config().has("limit")
                                    ? query.between("", "limit " + test.config().get("limit"))
                                    : query);
            String count = test.config().text("fail_calc", "count(*)");
            workspace
                    .run(
                            "select " + count + ", case when " + count + " "
                                    + test.config().text("error_if", "!= 0") + " then 1 else 0 end from " + rows,
                            false,
                            true)
                    .rows()
                    .stream()
                    .filter(verdict -> "1".equals(String.valueOf(verdict.get(1))))
                    .forEach(verdict ->
                            failed.add(new Failed(test, String.valueOf(verdict.get(0)), workspace.physical(rows))));
            workspace.commit();
        });
        if (broken != null) {
            throw new LockstepException("the dbt test " + test.name() + " cannot run: " + broken.message());
        }
        return failed.stream().findFirst();
    }

    /** A generic test is a singular one that calls its macro. */
    private static Definition definition(Node model, @Nullable String column, DeclaredTest test) {
        Definition tested = model.definition();
        String ref = new Reference(
                        false,
                        tested.owner().name(),
                        model.name(),
                        tested.version() == null
                                ? null
                                : Py.repr(tested.version().toString()))
                .toString();
        String subject = test.config().has("where")
                ? "'(select * from ' ~ " + ref + " ~ ' where ' ~ "
                        + expression(test.config().get("where")) + " ~ ') dbt_subquery'"
                : ref;
        StringJoiner arguments = new StringJoiner(", ").add("model=" + subject);
        (column == null || test.arguments().has("column_name")
                        ? test.arguments()
                        : test.arguments().with("column_name", column))
                .values()
                .forEach((name, value) -> arguments.add(name + "=" + expression(value)));
        String macro = test.macro().replaceFirst("[^.]+$", "test_$0");
        String code = "{{ " + macro + "(" + arguments + ") }}{{ config("
                + expression(test.config().values()) + ") }}";
        String name = Objects.requireNonNullElse(
                test.name(),
                (test.macro() + "_" + model.name() + (column == null ? "" : "_" + column)).replaceAll("\\W", "_"));
        List<String> fqn = new ArrayList<>(tested.fqn().subList(0, tested.fqn().size() - 1));
        fqn.add(name);
        return new Definition(
                Kind.TEST,
                tested.owner(),
                name,
                null,
                tested.propertiesPlace(),
                fqn,
                code,
                Props.EMPTY,
                tested.propertiesPlace());
    }

    private static String expression(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> expression(entry.getKey()) + ": " + expression(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> items) {
            return items.stream().map(DataTests::expression).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return Py.repr(Py.fromJava(value));
        }
        String text = Py.str(value);
        if (CALL.matcher(text).matches()) {
            return text;
        }
        boolean oneExpression = text.startsWith("{{") && text.indexOf("}}") == text.length() - 2;
        return oneExpression
                ? "(" + text.replaceAll("^\\{\\{-?|-?}}$", "") + ")"
                : Template.hasJinja(text) ? "render(" + Py.repr(text) + ")" : Py.repr(text);
    }
}
