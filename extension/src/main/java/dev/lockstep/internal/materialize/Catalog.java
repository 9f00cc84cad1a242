package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.duckdb.Session;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is known to exist, without asking DuckDB. Like dbt's relation cache, it learns of tables that hooks make only at
 * the start of the next run.
 */
final class Catalog {
    record Entry(String schema, String name, String type) {}

    private final Map<List<String>, Entry> entries = new LinkedHashMap<>();
    private final Set<String> schemas = new HashSet<>();
    private final Map<String, List<Column>> columns = new HashMap<>();
    private final Map<String, String> recipes = new HashMap<>();
    private final Set<String> listed = new HashSet<>();
    private boolean stale;

    Catalog copy() {
        Catalog copy = new Catalog();
        copy.entries.putAll(entries);
        copy.schemas.addAll(schemas);
        copy.columns.putAll(columns);
        copy.recipes.putAll(recipes);
        copy.listed.addAll(listed);
        copy.stale = stale;
        return copy;
    }

    @Nullable
    Entry get(String schema, String name) {
        return entries.get(key(schema, name));
    }

    List<Entry> in(String schema) {
        return entries.values().stream()
                .filter(entry -> entry.schema().equalsIgnoreCase(schema))
                .toList();
    }

    void put(String schema, String name, String type) {
        entries.put(key(schema, name), new Entry(schema, name, type));
    }

    void remove(String schema, String name) {
        entries.remove(key(schema, name));
    }

    /** True the first time that a schema is named. */
    boolean addSchema(String schema) {
        return schemas.add(Names.lower(schema));
    }

    /** By physical name. */
    Map<String, List<Column>> columns() {
        return columns;
    }

    /** Node id to the text that it was last built from, while building from the same text would change nothing. */
    Map<String, String> recipes() {
        return recipes;
    }

    /** Something changed the catalog behind its back. */
    void invalidate() {
        stale = true;
        schemas.clear();
        columns.clear();
        recipes.clear();
    }

    /** A run starts, for which dbt lists these schemas once. */
    void cache(List<String> schemasOfRun) {
        listed.clear();
        schemasOfRun.forEach(schema -> listed.add(Names.lower(schema)));
    }

    /** Catches up with one schema, if the run has not listed it yet. */
    void list(Session session, String schema) {
        if (listed.add(Names.lower(schema)) && stale) {
            read(session, schema::equalsIgnoreCase);
        }
    }

    void refresh(Session session) {
        if (stale) {
            read(session, schema -> true);
            stale = false;
        }
    }

    private void read(Session session, Predicate<String> ofSchema) {
        entries.values().removeIf(entry -> ofSchema.test(entry.schema()));
        String listing =
                "select schema_name, KIND_name, 'KIND' from duckdb_KINDs() where database_name = current_database() and not internal";
        session
                .query(listing.replace("KIND", Relation.TABLE) + " union all " + listing.replace("KIND", Relation.VIEW))
                .rows()
                .stream()
                .filter(row -> ofSchema.test(String.valueOf(row.get(0))))
                .forEach(
                        row -> put(String.valueOf(row.get(0)), String.valueOf(row.get(1)), String.valueOf(row.get(2))));
    }

    private static List<String> key(String schema, String name) {
        return List.of(Names.lower(schema), Names.lower(name));
    }
}
