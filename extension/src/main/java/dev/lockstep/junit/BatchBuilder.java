package dev.lockstep.junit;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.rows.Times;
import dev.lockstep.internal.spec.BatchSpec;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One batch of a {@link Scenario}. It applies files, replacements, insertions and SQL, in that order, then runs. */
public final class BatchBuilder {
    private final Place place;
    private final Map<String, @Nullable String> files = new LinkedHashMap<>();
    private final List<BatchSpec.Load> loads = new ArrayList<>();
    private final List<BatchSpec.Statement> statements = new ArrayList<>();
    private final Map<String, Object> vars = new LinkedHashMap<>();
    private String name = "";
    private boolean fullRefresh;
    private @Nullable LocalDateTime now;
    private @Nullable LocalDateTime eventTimeStart;
    private @Nullable LocalDateTime eventTimeEnd;
    private @Nullable String error;

    BatchBuilder(Place place) {
        this.place = place;
    }

    /** Shown in messages, and known to {@code afterBatch}. */
    public BatchBuilder name(String name) {
        this.name = name;
        return this;
    }

    /** Appends a text table to {@code "raw.prices"} for a source, or {@code "orders"} for a model or a seed. */
    public BatchBuilder insert(String input, String rows) {
        return load(input, rows, false);
    }

    /** Appends a CSV, JSON or Parquet file, relative to the dbt project. */
    public BatchBuilder insert(String input, Path file) {
        return load(input, file, false);
    }

    /** The input now holds just these rows. */
    public BatchBuilder replace(String input, String rows) {
        return load(input, rows, true);
    }

    /** The input now holds just the rows of this file. */
    public BatchBuilder replace(String input, Path file) {
        return load(input, file, true);
    }

    /** A DuckDB statement, which may use {@code source} and {@code ref}. */
    public BatchBuilder sql(String statement) {
        statements.add(new BatchSpec.Statement(statement, Place.of("the sql of " + place)));
        return this;
    }

    /** A var for this run only. */
    public BatchBuilder var(String name, Object value) {
        vars.put(name, value);
        return this;
    }

    /** The clock from this batch on, in UTC: {@code "2026-01-31 08:00"}. */
    public BatchBuilder now(String time) {
        now = Times.parse(time, place);
        return this;
    }

    /** Runs with {@code --full-refresh}. */
    public BatchBuilder fullRefresh() {
        fullRefresh = true;
        return this;
    }

    /** dbt's {@code --event-time-start}, for microbatch. */
    public BatchBuilder eventTimeStart(String time) {
        eventTimeStart = Times.parse(time, place);
        return this;
    }

    /** dbt's {@code --event-time-end}, for microbatch. */
    public BatchBuilder eventTimeEnd(String time) {
        eventTimeEnd = Times.parse(time, place);
        return this;
    }

    /** A deploy: the project's file has this text from this batch on. The disk is not touched. */
    public BatchBuilder file(String path, String text) {
        files.put(path, text);
        return this;
    }

    /** A deploy: the project lacks this file from this batch on. */
    public BatchBuilder removeFile(String path) {
        files.put(path, null);
        return this;
    }

    /** The run must fail with this text in its error. The scenario then goes on. */
    public BatchBuilder expectError(String text) {
        error = text;
        return this;
    }

    BatchBuilder load(String input, String rows, boolean replaces) {
        loads.add(new BatchSpec.Load(input, new Rows.Text(rows, new Place(input + " in " + place, 1)), replaces));
        return this;
    }

    BatchBuilder load(String input, Path file, boolean replaces) {
        loads.add(new BatchSpec.Load(input, new Rows.File(file, place), replaces));
        return this;
    }

    BatchSpec build(Path project) {
        return new BatchSpec(
                place,
                name,
                Collections.unmodifiableMap(files),
                loads.stream()
                        .sorted(Comparator.comparing(load -> !load.replaces()))
                        .map(load -> load.rows() instanceof Rows.File file
                                ? new BatchSpec.Load(
                                        load.input(),
                                        new Rows.File(project.resolve(file.path()), place),
                                        load.replaces())
                                : load)
                        .toList(),
                List.copyOf(statements),
                new BatchSpec.Run(now, Collections.unmodifiableMap(vars), fullRefresh, eventTimeStart, eventTimeEnd),
                new BatchSpec.Expectation(null, null, error));
    }
}
