package dev.lockstep.internal.explore.aim;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.duckdb.TextRows;
import dev.lockstep.internal.explore.promise.PromiseReader;
import dev.lockstep.internal.materialize.Build;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.materialize.Workspace;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Stage;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.sql.SqlLexer;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a first build and an incremental run on empty inputs show of a model and its ancestors. */
public final class Survey implements PromiseReader.SeedValues {
    /** A date near this one was computed from the clock, since nobody writes it down. */
    private static final LocalDateTime CLOCK = LocalDateTime.of(2071, 6, 15, 9, 0);

    private static final int MOST_SEED_ROWS = 20;

    private final Invocation invocation;
    private final Dialect dialect;
    private final Clues clues = new Clues();
    private final Map<String, List<String>> seedValues = new HashMap<>();
    private final List<Duration> lengths = new ArrayList<>();
    private final Timing timing;

    /** The scenario names the model and gives the inputs' columns. Its first batch's files stay; its rows play no part. */
    public Survey(Project project, ScenarioSpec blank, Invocation invocation, List<Node> built) {
        this.invocation = invocation;
        this.dialect = invocation.manifest().warehouse().dialect();
        Timing rough = Timing.of(built, List.of(), List.of(), List.of(), false);
        LocalDateTime now = rough.windows() > 0 ? rough.starts().get(0) : CLOCK;
        List<BatchSpec> batches = Stream.of(blank.batches().get(0).files(), Map.<String, @Nullable String>of())
                .map(files -> new BatchSpec(
                        blank.place(),
                        "",
                        files,
                        List.of(),
                        List.of(),
                        BatchSpec.Run.at(now),
                        BatchSpec.Expectation.NONE))
                .toList();
        List<LocalDate> bounds;
        List<LocalDate> floors;
        boolean clocked;
        try (Stage stage = Stage.open(project, blank.withBatches(batches))) {
            bounds = watch(stage);
            floors = watch(stage);
            clocked = stage.workspace().session().readsClock();
            built.stream().filter(node -> node.kind() == Kind.SEED).forEach(seed -> readSeed(stage, seed));
        }
        bounds.forEach(floors::remove);
        Stream.concat(floors.stream(), bounds.stream())
                .forEach(date -> lengths.add(Duration.ofDays(ChronoUnit.DAYS.between(date, CLOCK))));
        for (Node node : built) {
            node.config().texts("unique_key").forEach(key -> clues.addKey(new Tokens(dialect.tokens(key))));
            // A branch that depends on a query's result is not rendered while the table is empty.
            lengths.addAll(TimeClues.lengths(
                    new Tokens(SqlLexer.tokens(node.definition().code()))));
        }
        this.timing = Timing.of(
                built,
                lengths,
                bounds,
                floors,
                clocked
                        || Stream.concat(floors.stream(), bounds.stream())
                                .anyMatch(date -> Math.abs(date.getYear() - CLOCK.getYear()) <= 1));
    }

    public Clues clues() {
        return clues;
    }

    public Timing timing() {
        return timing;
    }

    /** The values that the model's seeds have in a column of this name. */
    public List<String> seedValues(String column) {
        return seedValues.getOrDefault(Names.lower(column), List.of());
    }

    @Override
    public List<String> valuesOf(Node seed, String column) {
        try (Workspace workspace = new Workspace(invocation.manifest(), null)) {
            RunFailure failure = new Build(workspace, invocation).run(() -> seed);
            if (failure != null) {
                throw new LockstepException(failure.message());
            }
            return cells(workspace.session().text(workspace.physical(seed.relation()), MOST_SEED_ROWS), column);
        }
    }

    /** Plays the next batch, and gives the dates in its models' SQL. A run that fails has still shown something. */
    private List<LocalDate> watch(Stage stage) {
        List<LocalDate> dates = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        stage.load();
        stage.run(new RunObserver() {
            @Override
            public void compiled(Node node, Located sql) {
                if (seen.add(node.id())) {
                    Tokens tokens = new Tokens(dialect.tokens(sql.text()));
                    read(tokens);
                    dates.addAll(TimeClues.dates(tokens));
                }
            }

            @Override
            public void executed(String sql, long changed) {
                read(new Tokens(SqlLexer.tokens(sql)));
            }
        });
        return dates;
    }

    private void read(Tokens sql) {
        clues.read(sql);
        lengths.addAll(TimeClues.lengths(sql));
    }

    private void readSeed(Stage stage, Node seed) {
        Workspace workspace = stage.workspace();
        if (workspace.find(seed.relation()) != null) {
            TextRows rows = workspace.session().text(workspace.physical(seed.relation()), MOST_SEED_ROWS);
            rows.columns().forEach(column -> seedValues.putIfAbsent(Names.lower(column), cells(rows, column)));
        }
    }

    private static List<String> cells(TextRows rows, String column) {
        int index = rows.indexOf(column);
        return rows.rows().stream()
                .map(row -> index < 0 ? null : row.get(index))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
