package dev.lockstep.assertions;

import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.diff.Diff;
import dev.lockstep.assertions.internal.diff.Differ;
import dev.lockstep.assertions.internal.diff.Duplicates;
import dev.lockstep.assertions.internal.diff.KeySample;
import dev.lockstep.assertions.internal.diff.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/**
 * Checks on a {@link LiveTable}. The key, the allowances and the sample apply to the checks that follow them.
 *
 * <p>A check that cannot give a verdict throws {@link LockstepException}.
 */
public class LiveTableAssert extends AbstractAssert<LiveTableAssert, LiveTable> {
    private List<String> key = List.of();
    private Allowances allowances = Allowances.NONE;
    private @Nullable KeySample sample;

    public LiveTableAssert(LiveTable table) {
        super(table, LiveTableAssert.class);
    }

    /** The columns that identify a row. */
    public LiveTableAssert withKey(String... columns) {
        key = List.of(columns);
        return this;
    }

    /** Leaves columns out of comparisons; each must exist on at least one side. */
    public LiveTableAssert ignoringColumns(String... columns) {
        allowances = allowances.ignoring(List.of(columns));
        return this;
    }

    /** Lets the columns differ by up to this much; with none named, every number column outside the key. */
    public LiveTableAssert withTolerance(double tolerance, String... columns) {
        allowances = allowances.tolerating(tolerance, List.of(columns));
        return this;
    }

    /** Checks only the rows, on both sides, that meet a SQL condition. */
    public LiveTableAssert where(String condition) {
        allowances = allowances.where(condition);
        return this;
    }

    /** Checks only about this fraction of the keys, such as 0.01: the same keys in every run. */
    public LiveTableAssert onSampleOfKeys(double fraction) {
        sample = new KeySample(fraction);
        return this;
    }

    /** No key occurs twice; NULL equals NULL. Looks at the columns given here, or else at {@link #withKey}'s. */
    public LiveTableAssert noDuplicateKeys(String... columns) {
        return check(differ -> {
            List<String> checked = needed(columns.length == 0 ? key : List.of(columns), "noDuplicateKeys");
            // Sampling by another key would part the copies of this one.
            Side side = sampled(differ, actual.side(), actual.side(), checked);
            Duplicates duplicates = differ.duplicates(side, checked, allowances);
            String scope = scope(new Allowances(List.of(), Map.of(), allowances.rowFilter()));
            if (duplicates.checkedRows() == 0) {
                throw failure("%s", side.label() + " has no rows, so no key was checked" + scope);
            }
            if (!duplicates.isEmpty()) {
                throw failure(
                        "%s", side.label() + " has " + duplicates.summary() + "\n\n" + duplicates.table() + scope);
            }
        });
    }

    /** Has the same columns and, as a multiset, the same rows as another table or view on the connection. */
    public LiveTableAssert matchesTable(String name) {
        return check(differ -> compare(differ, LiveTable.named(name)));
    }

    /** Has the same columns and, as a multiset, the same rows as a query on the connection. */
    public LiveTableAssert matchesQuery(String sql) {
        return check(differ -> compare(differ, Side.ofQuery("the reference", sql)));
    }

    private LiveTableAssert check(Consumer<Differ> check) {
        isNotNull();
        check.accept(actual.differ());
        return this;
    }

    private void compare(Differ differ, Side reference) {
        Side own = actual.side();
        Diff diff = differ.compare(
                sampled(differ, own, reference, key), sampled(differ, reference, own, key), key, allowances);
        if (!diff.isEmpty()) {
            String message = own.label() + " differs from " + reference.label() + ": " + diff.summary() + "\n\n"
                    + diff.table() + scope(allowances);
            throw failureWithActualExpected(diff.actualText(), diff.expectedText(), "%s", message);
        }
        if (diff.actualRows() == 0) {
            throw failure(
                    "%s",
                    own.label() + " and " + reference.label() + " have no rows, so nothing was compared"
                            + scope(allowances));
        }
    }

    private Side sampled(Differ differ, Side side, Side other, List<String> sampledKey) {
        return sample == null ? side : differ.sampled(side, other, needed(sampledKey, "A sample of keys"), sample);
    }

    private static List<String> needed(List<String> key, String user) {
        if (key.isEmpty()) {
            throw new LockstepException(user + " needs a key. Name its columns first, with withKey(...).");
        }
        return key;
    }

    private String scope(Allowances applied) {
        List<String> phrases = new ArrayList<>(applied.phrases());
        if (sample != null) {
            phrases.add(sample.phrase());
        }
        return phrases.isEmpty() ? "" : "\n\nChecked: " + String.join("; ", phrases) + ".";
    }
}
