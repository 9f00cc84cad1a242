package dev.lockstep.assertions;

import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.assertions.internal.check.Verifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/**
 * Checks on a {@link ModelRun}. Each must hold after every batch, unless it says otherwise. The allowances and
 * {@code afterBatch} apply to the checks that follow them.
 *
 * <p>A check that cannot give a verdict throws {@link LockstepException}.
 */
public class ModelRunAssert extends AbstractAssert<ModelRunAssert, ModelRun> {
    private Allowances allowances = Allowances.NONE;
    private int batch = Request.USUAL_BATCHES;

    /** Not null in the copy that {@link #hasKnownFault} hands out, which notes checks instead of making them. */
    private @Nullable List<Request> noted;

    public ModelRunAssert(ModelRun run) {
        super(run, ModelRunAssert.class);
    }

    /** Makes the following checks look at this batch alone, counted from 1. */
    public ModelRunAssert afterBatch(int number) {
        if (number < 1) {
            throw new LockstepException("There is no batch " + number + ": batches are counted from 1.");
        }
        batch = number;
        return this;
    }

    /** Makes the following checks look at the batch of this name alone. */
    public ModelRunAssert afterBatch(String name) {
        batch = verifier().batchNamed(name);
        return this;
    }

    /** Leaves columns out of comparisons; each must exist on at least one side. */
    public ModelRunAssert ignoringColumns(String... columns) {
        allowances = allowances.ignoring(List.of(columns));
        return this;
    }

    /** Lets the columns differ by up to this much; with none named, every number column outside the key. */
    public ModelRunAssert withTolerance(double tolerance, String... columns) {
        allowances = allowances.tolerating(tolerance, List.of(columns));
        return this;
    }

    /** Checks only the rows that meet a condition in DuckDB's SQL. */
    public ModelRunAssert where(String condition) {
        allowances = allowances.where(condition);
        return this;
    }

    /**
     * No key occurs twice; NULL equals NULL. The key is the one given here, else the scenario's, else the model's
     * {@code unique_key}, else a column with a {@code unique} test.
     */
    public ModelRunAssert noDuplicateKeys(String... key) {
        return check(new Check.NoDuplicateKeys(List.of(key)));
    }

    /** No column of the key is NULL. The key is found as for {@link #noDuplicateKeys}. */
    public ModelRunAssert noNullKeys(String... key) {
        return check(new Check.NoNullKeys(List.of(key)));
    }

    /** The table equals a build from nothing over the same inputs and clock, with the scenario's vars. */
    public ModelRunAssert matchesFullRefresh() {
        return check(new Check.MatchesFullRefresh(Map.of()));
    }

    /** Like {@link #matchesFullRefresh()}, but the build takes these vars over the scenario's. */
    public ModelRunAssert matchesFullRefresh(Map<String, ?> vars) {
        return check(new Check.MatchesFullRefresh(new LinkedHashMap<>(vars)));
    }

    /** Running a batch's run again, with the same vars and clock and no new data, changes nothing. */
    public ModelRunAssert idempotentUnderRerun() {
        return check(new Check.IdempotentUnderRerun());
    }

    /** The table equals another model's, built from nothing over the same inputs. */
    public ModelRunAssert matchesModel(String name) {
        return check(new Check.MatchesModel(name));
    }

    /** The table equals the result of a DuckDB query, which may use {@code ref} and {@code source}. */
    public ModelRunAssert matchesQuery(String sql) {
        return check(new Check.MatchesQuery(sql));
    }

    /** A DuckDB query, which may use {@code this}, {@code ref} and {@code source}, finds nothing. */
    public ModelRunAssert returnsNoRows(String sql) {
        return check(new Check.ReturnsNoRows(sql));
    }

    /** The model's own dbt data tests pass, generic and singular. */
    public ModelRunAssert passesDbtTests() {
        return check(new Check.PassesDbtTests());
    }

    /**
     * No generated history breaks the model. The histories are made from the scenario's own rows, and keep what the
     * project's YAML promises of its inputs.
     */
    public ModelRunAssert survivesExploration() {
        return check(new Check.SurvivesExploration());
    }

    /** A row like the scenario's is not lost when it is loaded this long after its event time, or sooner. */
    public ModelRunAssert toleratesLateness(Duration lateness) {
        return check(new Check.ToleratesLateness(lateness));
    }

    /** After the last batch the table has just these rows, in any order. Only the header's columns are compared. */
    public ModelRunAssert hasRows(String table) {
        return check(new Check.HasRows(table));
    }

    /** After the last batch the table has this many rows. */
    public ModelRunAssert hasRowCount(long count) {
        return check(new Check.HasRowCount(count));
    }

    /** After the last batch the table has just these columns, in order: {@code "id"}, or {@code "id bigint"}. */
    public ModelRunAssert hasColumns(String... columns) {
        return check(new Check.HasColumns(List.of(columns)));
    }

    /** In each incremental run the model's query returns at most this many rows. */
    public ModelRunAssert selectsAtMost(long rows) {
        return check(new Check.SelectsAtMost(rows));
    }

    /** Each incremental run, with its hooks, removes at most this many rows from the table. */
    public ModelRunAssert deletesAtMost(long rows) {
        return check(new Check.DeletesAtMost(rows));
    }

    /** Each incremental run, with its hooks, inserts or updates at most this many rows of the table. */
    public ModelRunAssert writesAtMost(long rows) {
        return check(new Check.WritesAtMost(rows));
    }

    /** Some incremental run selects fewer rows than a full refresh would: the model does not select everything each time. */
    public ModelRunAssert selectsLessThanFullRefresh() {
        return check(new Check.SelectsLessThanFullRefresh());
    }

    /** The batch's run, or else the first run that fails, has this text in its error. The scenario then goes on. */
    public ModelRunAssert failsWith(String text) {
        return check(new Check.Fails(text));
    }

    /** Pins a fault that is not fixed yet: each of the checks must still fail. */
    public ModelRunAssert hasKnownFault(Consumer<ModelRunAssert> checks) {
        return pin(checks, null);
    }

    /** As {@code hasKnownFault("late row", ModelRunAssert::matchesFullRefresh)}: it must also be of this kind. */
    public ModelRunAssert hasKnownFault(String kind, Consumer<ModelRunAssert> checks) {
        return pin(checks, kind);
    }

    private ModelRunAssert pin(Consumer<ModelRunAssert> checks, @Nullable String kind) {
        List<Request> requests = new ArrayList<>();
        ModelRunAssert copy = new ModelRunAssert(actual);
        copy.allowances = allowances;
        copy.batch = batch;
        copy.noted = requests;
        checks.accept(copy);
        if (requests.isEmpty()) {
            throw new LockstepException("hasKnownFault needs a check, such as ModelRunAssert::matchesFullRefresh.");
        }
        List<Verifier.Failure> failures = requests.stream()
                .flatMap(request -> verifier().testKnownFault(request, kind).stream())
                .toList();
        if (!failures.isEmpty()) {
            throw failure(
                    "%s",
                    failures.stream().map(Verifier.Failure::message).distinct().collect(Collectors.joining("\n\n")));
        }
        return this;
    }

    private ModelRunAssert check(Check check) {
        Request request = new Request(check, allowances, batch);
        if (noted == null) {
            verifier().test(request).ifPresent(found -> {
                throw found.actual() == null
                        ? failure("%s", found.message())
                        : failureWithActualExpected(found.actual(), found.expected(), "%s", found.message());
            });
        } else {
            noted.add(request);
        }
        return this;
    }

    private Verifier verifier() {
        isNotNull();
        if (actual instanceof Verifier verifier) {
            return verifier;
        }
        throw new LockstepException("This ModelRun was not made by Lockstep, so it cannot be checked.");
    }
}
