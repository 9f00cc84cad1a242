package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario played again with everything kept: each run's inputs, SQL, increment and table, beside the full refresh.
 * It ends with the first run that fails unexpectedly.
 *
 * @param key the columns that identify a row; empty if there are none
 * @param columns the columns compared: neither audit columns nor ignored ones
 * @param keys each key's fate in each step; if the history is not {@link #isWhole whole}, only some keys'
 */
public record History(List<String> key, List<String> columns, List<Step> steps, List<KeyHistory> keys) {
    private static final int SAMPLED_KEYS = 20;

    /** Of every batch. Throws if the scenario cannot be played at all. */
    public static History record(Project project, ScenarioSpec spec) {
        return record(Replay.whole(project, spec), true);
    }

    /** Up to the batch that broke the check, and with a last step for the rerun if that is what did. */
    public static History record(Project project, ScenarioSpec spec, Request request, Finding finding) {
        return record(Replay.of(project, spec, request, finding), true);
    }

    static History record(Replay replay, boolean withInputs) {
        History history = new Recorder(replay, withInputs).record();
        if (history.isWhole() || !replay.focus().values().isEmpty()) {
            return history;
        }
        // The first rows of each large table are of different keys, so choose some and follow them.
        List<List<@Nullable String>> sample = history.keys().stream()
                .limit(SAMPLED_KEYS)
                .map(each -> each.key().cells())
                .toList();
        return new Recorder(replay.focusedOn(new Focus(history.identity(), sample)), withInputs).record();
    }

    static History of(List<String> key, List<String> columns, List<Step> steps, Focus focus) {
        History history = new History(key, columns, steps, List.of());
        boolean narrowed = !history.isWhole() && !focus.values().isEmpty();
        List<Map<Row, List<Row>>> selected = new ArrayList<>();
        List<Map<Row, List<Row>>> stored = new ArrayList<>();
        List<Map<Row, List<Row>>> expected = new ArrayList<>();
        Set<Row> keys = new LinkedHashSet<>();
        for (Step step : steps) {
            Function<Kept, Map<Row, List<Row>>> byKey = table -> {
                Map<Row, List<Row>> groups =
                        (narrowed ? table.where(focus) : table).grouped(history.identity(), columns);
                keys.addAll(groups.keySet());
                return groups;
            };
            // Where both builds fail, what was right before is the best that is known.
            boolean bothFailed = step.fullRefresh() == null && step.failure() != null && !expected.isEmpty();
            expected.add(
                    bothFailed
                            ? expected.get(expected.size() - 1)
                            : byKey.apply(Objects.requireNonNullElse(step.fullRefresh(), step.table())));
            stored.add(byKey.apply(step.table()));
            selected.add(byKey.apply(step.increment()));
        }
        List<KeyHistory> histories = keys.stream()
                .map(each -> new KeyHistory(
                        each,
                        IntStream.range(0, steps.size())
                                .mapToObj(i -> Moment.of(
                                        key.isEmpty() ? null : each,
                                        !Row.same(at(expected, i - 1, each), at(expected, i, each)),
                                        at(stored, i - 1, each),
                                        at(selected, i, each),
                                        at(stored, i, each),
                                        at(expected, i, each)))
                                .toList()))
                .toList();
        return new History(key, columns, steps, histories);
    }

    private static List<Row> at(List<Map<Row, List<Row>>> steps, int step, Row key) {
        return step < 0 ? List.of() : steps.get(step).getOrDefault(key, List.of());
    }

    /** Whether the tables were small enough to keep all of their rows. */
    public boolean isWhole() {
        return steps.stream().flatMap(Step::results).allMatch(Kept::isWhole);
    }

    /** The columns of {@link KeyHistory#key()}. */
    public List<String> identity() {
        return key.isEmpty() ? columns : key;
    }
}
