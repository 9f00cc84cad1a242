package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.materialize.Seed;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one reading of a lineage's SQL has found. */
final class Trace {
    /** Stands, in what templates are told, for the columns and values that are not known. */
    static final String ANY = "lockstep_any";

    /** Each after its arguments. */
    final List<Term> terms = new ArrayList<>();

    /** The conditions that rows must meet to get through. */
    final List<Term> filters = new ArrayList<>();

    /** What rows are grouped, partitioned or identified by. */
    final List<Term> keys = new ArrayList<>();

    final List<Union> unions = new ArrayList<>();

    /** By node id. */
    final Map<String, InputTable> inputs = new LinkedHashMap<>();

    /** Tables that the SQL names without {@code ref} or {@code source}. */
    final Map<List<String>, InputTable> undeclared = new LinkedHashMap<>();

    /** Whether a name that several tables could have is given to one of them, or left for a second reading. */
    final boolean guesses;

    boolean sawAmbiguity;

    /** The tables of the lineage that SQL has named, in order. */
    final List<Shape> named = new ArrayList<>();

    /** Their rows are known, so a template's query on them alone can be answered truly. */
    final IdentityHashMap<Shape, Seed> seeds = new IdentityHashMap<>();

    private final Map<List<String>, Shape> tables = new LinkedHashMap<>();

    Trace(boolean guesses) {
        this.guesses = guesses;
    }

    Term add(Term term) {
        terms.add(term);
        return term;
    }

    void define(List<String> path, Shape shape) {
        tables.put(path, shape);
    }

    /** The table of which this is the whole name or its end. */
    @Nullable
    Shape known(List<String> path) {
        Shape exact = tables.get(path);
        if (exact != null) {
            return exact;
        }
        return tables.entrySet().stream()
                .filter(table -> endsWith(table.getKey(), path))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    Shape table(List<String> path) {
        Shape known = known(path);
        if (known != null) {
            named.add(known);
            return known;
        }
        return undeclared.computeIfAbsent(path, key -> new InputTable(String.join(".", key)));
    }

    /** The parts of a name that are there, in lower case and without quotes. */
    static List<String> path(@Nullable String database, @Nullable String schema, @Nullable String table) {
        return Stream.of(database, schema, table)
                .filter(part -> part != null && !part.isEmpty())
                .map(part -> Names.lower(String.valueOf(part)).replaceAll("[\"`]", ""))
                .toList();
    }

    static List<String> path(Relation relation) {
        return path(relation.database(), relation.schema(), relation.identifier());
    }

    private static boolean endsWith(List<String> whole, List<String> end) {
        return whole.size() > end.size()
                && whole.subList(whole.size() - end.size(), whole.size()).equals(end);
    }
}
