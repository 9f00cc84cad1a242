package dev.lockstep.internal.context;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.duckdb.Result;
import dev.lockstep.internal.jinja.Arguments;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What templates can do to the database, in the warehouse's own SQL. */
public interface Database {
    /** With {@code begin}, dbt's transaction is opened first if it is not open. */
    Result run(String sql, boolean begin, boolean fetch);

    void commit();

    /** The relation with its type, if dbt's cache knows it. */
    @Nullable
    Relation find(Relation relation);

    /** Like {@link #find}, with the name as it is stored. dbt lists a schema that it builds nothing in when first asked. */
    @Nullable
    Relation lookUp(Relation relation);

    List<String> schemas(@Nullable String database);

    void dropSchema(Relation inSchema);

    /** The relations in the schema of this one. */
    List<Relation> list(Relation inSchema);

    /** Empty if the relation does not exist. */
    List<Column> columns(Relation relation);

    /** The header runs first, in the same script. */
    List<Column> columnsOfQuery(String header, String sql);

    void createSchema(Relation inSchema);

    void drop(Relation relation);

    void rename(Relation from, Relation to);

    /** Whether the scenario supplies this node's rows, so that it is a table whatever the project says. */
    boolean isInput(Node node);

    /** The built-in macros that write tables. */
    Map<String, BiFunction<RunContext, Arguments, Object>> writeMacros();
}
