package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.context.Database;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.duckdb.Refusal;
import dev.lockstep.internal.duckdb.Result;
import dev.lockstep.internal.duckdb.SqlError;
import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.materialize.Workspace;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What templates see while their SQL is being traced: the tables found so far, with one made-up row in any result. */
final class SupposedDatabase implements Database {
    private final Workspace workspace;
    private final Trace trace;
    private final Binder binder;
    private final Function<String, Shape> reader;

    /** The reader traces a script, and gives the shape of its last query. */
    SupposedDatabase(Workspace workspace, Trace trace, Binder binder, Function<String, Shape> reader) {
        this.workspace = workspace;
        this.trace = trace;
        this.binder = binder;
        this.reader = reader;
    }

    @Override
    public Result run(String sql, boolean begin, boolean fetch) {
        int before = trace.named.size();
        Shape shape = reader.apply(sql);
        if (!fetch) {
            return Result.changed(0);
        }
        List<Shape> named = trace.named.subList(before, trace.named.size());
        if (trace.seeds.keySet().containsAll(named)) {
            try {
                named.forEach(
                        table -> Objects.requireNonNull(trace.seeds.get(table)).create(workspace));
                return workspace.run(sql, false, true);
            } catch (SqlError | Refusal leftToTheRun) {
                // A made-up row serves here too.
            }
        }
        List<Column> columns = columnsOf(shape);
        List<@Nullable Object> row = new ArrayList<>();
        columns.forEach(column -> row.add(valueOf(column.type())));
        return new Result(columns, List.of(row), -1);
    }

    private static Object valueOf(String type) {
        return switch (Family.of(type)) {
            case NUMBER -> 1L;
            case BOOLEAN -> true;
            case TIME -> type.equals("DATE") ? LocalDate.EPOCH : LocalDate.EPOCH.atStartOfDay();
            default -> Trace.ANY;
        };
    }

    private List<Column> columnsOf(Shape shape) {
        Types types = new Types(trace, binder);
        List<Column> columns = new ArrayList<>();
        for (String name : shape.names()) {
            String type = types.of(Objects.requireNonNull(shape.find(name)));
            columns.add(new Column(name, type.isEmpty() ? "VARCHAR" : type));
        }
        if (shape.isOpen()) {
            columns.add(new Column(Trace.ANY, "VARCHAR"));
        }
        return columns;
    }

    @Override
    public @Nullable Relation find(Relation relation) {
        return trace.known(Trace.path(relation)) == null ? null : relation.withType(Relation.TABLE);
    }

    @Override
    public List<Column> columns(Relation relation) {
        Shape shape = trace.known(Trace.path(relation));
        return shape == null ? List.of() : columnsOf(shape);
    }

    @Override
    public List<Column> columnsOfQuery(String header, String sql) {
        return columnsOf(reader.apply(sql));
    }

    @Override
    public boolean isInput(Node node) {
        return trace.inputs.containsKey(node.id());
    }

    @Override
    public Map<String, BiFunction<RunContext, Arguments, Object>> writeMacros() {
        return workspace.writeMacros();
    }

    @Override
    public @Nullable Relation lookUp(Relation relation) {
        return find(relation);
    }

    @Override
    public List<String> schemas(@Nullable String database) {
        return List.of();
    }

    @Override
    public void dropSchema(Relation inSchema) {}

    @Override
    public List<Relation> list(Relation inSchema) {
        return List.of();
    }

    @Override
    public void commit() {}

    @Override
    public void createSchema(Relation inSchema) {}

    @Override
    public void drop(Relation relation) {}

    @Override
    public void rename(Relation from, Relation to) {}
}
