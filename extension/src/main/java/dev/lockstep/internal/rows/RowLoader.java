package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads users' rows into DuckDB. One serves one play of a scenario, on one thread. The connection's time zone must be
 * UTC and no transaction may be open, since a statement that fails is followed by others.
 */
public final class RowLoader {
    private static final Set<String> PARQUET = Set.of("parquet", "pq");
    private static final Set<String> JSON = Set.of("json", "jsonl", "ndjson");
    private static final Set<String> UNREADABLE = Set.of("xlsx", "xls", "ods", "gz", "zip", "zst", "avro", "orc");

    private final Connection db;
    private final Map<Object, Source> sources = new HashMap<>();

    private RowLoader(Connection db) {
        this.db = db;
    }

    /** Whether {@link #open} needs a database that may read files. */
    public static boolean needsFileAccess(Collection<Rows> all) {
        return all.stream().anyMatch(RowLoader::isStaged);
    }

    /** Copies the files that DuckDB reads into the catalog {@code memory}; after that it needs no access to files. */
    public static RowLoader open(Connection duckDb, Collection<Rows> all) {
        RowLoader loader = new RowLoader(duckDb);
        all.stream().filter(RowLoader::isStaged).forEach(loader::source);
        return loader;
    }

    public List<String> header(Rows rows) {
        return source(rows).table().header();
    }

    public long count(Rows rows) {
        return source(rows).count();
    }

    /**
     * The declared columns, then the others that the batches name, with types that hold every batch's cells. A column
     * with nothing but NULLs has the type "". A declared column whose type is "" keeps its place and is inferred.
     */
    public List<Column> columns(Map<String, String> declared, List<Rows> batches) {
        List<String> names = new ArrayList<>(declared.keySet());
        Map<String, ColumnType> inferred = new HashMap<>();
        for (Rows rows : batches) {
            Source source = source(rows);
            List<String> header = source.table().header();
            for (int i = 0; i < header.size(); i++) {
                int index = Headers.indexOf(header.get(i), names);
                String name = index < 0 ? Headers.columnName(header.get(i)) : names.get(index);
                if (index < 0) {
                    names.add(name);
                }
                if (declared.getOrDefault(name, "").isEmpty()) {
                    inferred.merge(name, source.type(i), ColumnType::widen);
                }
            }
        }
        return names.stream()
                .map(name -> new Column(
                        name, inferred.containsKey(name) ? inferred.get(name).sql() : declared.getOrDefault(name, "")))
                .toList();
    }

    /** Appends the rows, in order, to a table that has the given columns. No cell is changed on the way. */
    public void insert(Rows rows, String relation, List<Column> columns) {
        Source source = source(rows);
        source.insert(db, relation, Headers.match(source.table(), columns));
    }

    /** The newest date or timestamp in the rows, in UTC, except those that stand for "never". */
    public @Nullable LocalDateTime newestTime(Rows rows, List<Column> columns) {
        Source source = source(rows);
        return source.newestTime(Headers.match(source.table(), columns));
    }

    private Source source(Rows rows) {
        return sources.computeIfAbsent(rows instanceof Rows.File file ? file.path() : rows, unread -> {
            if (rows instanceof Rows.Text text) {
                return new Source(TextTable.of(text.text(), text.place()));
            }
            return rows instanceof Rows.Cells cells ? new Source(new CellsTable(cells)) : read((Rows.File) rows);
        });
    }

    private Source read(Rows.File file) {
        Path path = file.path();
        if (!Files.isRegularFile(path)) {
            throw file.place().error("there is no file " + TextFiles.place(path) + "." + TextFiles.hint(path));
        }
        String format = extension(path);
        if (UNREADABLE.contains(format)) {
            throw file.place()
                    .error("rows cannot be read from a ." + format + " file. Save it as CSV, JSON or Parquet.");
        }
        Staging staging = new Staging(db, "memory.main.lockstep_file_" + sources.size(), TextFiles.place(path));
        if (PARQUET.contains(format)) {
            return ParquetTable.stage(path, staging);
        }
        if (JSON.contains(format)) {
            JsonTable table = new JsonTable(path);
            return staged(file, new JsonGrid(table, path), staging)
                    .orElseGet(() -> new Source(table.withEveryColumn()));
        }
        TextTable table = TextTable.of(path);
        return staged(file, new CsvGrid(table, path), staging).orElseGet(() -> new Source(table));
    }

    private static Optional<Source> staged(Rows.File file, Grid grid, Staging staging) {
        return isStaged(file) ? BulkText.stage(grid, staging) : Optional.empty();
    }

    private static boolean isStaged(Rows rows) {
        if (!(rows instanceof Rows.File file)) {
            return false;
        }
        String format = extension(file.path());
        return PARQUET.contains(format) || file.path().toFile().length() >= BulkText.SMALLEST_FILE;
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return Names.lower(name.substring(name.lastIndexOf('.') + 1));
    }
}
