package dev.lockstep.internal.report.html;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.explain.History;
import dev.lockstep.internal.explain.Kept;
import dev.lockstep.internal.explain.Step;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Witness;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario played again for the report.
 *
 * @param witness null if no check broke
 * @param blamed the line that the explanation points at
 */
record Replayed(
        ScenarioSpec spec,
        History history,
        Dialect dialect,
        @Nullable Witness witness,
        @Nullable Place blamed) {
    private static final int MOST_STEPS = 30;

    static Replayed of(Project project, ScenarioSpec spec, @Nullable Witness witness, @Nullable Place blamed) {
        History history = witness == null
                ? History.record(project, spec)
                : History.record(project, spec, witness.request(), witness.finding());
        Dialect dialect = Manifest.of(project, spec.settings(), Map.of())
                .target()
                .warehouse()
                .dialect();
        return new Replayed(spec, history, dialect, witness, blamed);
    }

    /** The positions of the steps that are drawn: the latest ones. */
    List<Integer> shown() {
        return IntStream.range(Math.max(0, last() + 1 - MOST_STEPS), last() + 1)
                .boxed()
                .toList();
    }

    int last() {
        return history.steps().size() - 1;
    }

    Step step(int at) {
        return history.steps().get(at);
    }

    /** Whether this is the step after which the check broke. */
    boolean broke(int at) {
        return witness != null && at == last();
    }

    /** Such as {@code batch 2 “late delivery”}. */
    String title(int at) {
        Step step = step(at);
        String name = spec.batches().get(step.batch() - 1).name();
        return step.label() + (name.isEmpty() || step.rerun() ? "" : " “" + name + "”");
    }

    String mode(int at) {
        Step step = step(at);
        return step.failure() != null ? "the run failed" : step.incremental() ? "incremental" : "built from nothing";
    }

    long mostRows() {
        return history.steps().stream()
                .flatMap(step -> Stream.of(
                        step.table(), step.increment(), Objects.requireNonNullElse(step.fullRefresh(), Kept.NOTHING)))
                .mapToLong(Kept::total)
                .max()
                .orElse(0);
    }

    /** An input as the step before left it. */
    Kept before(int at, String input) {
        return at == 0 ? Kept.NOTHING : step(at - 1).inputs().getOrDefault(input, Kept.NOTHING);
    }

    /** The new or changed rows of each input that is small enough to tell. */
    Map<String, Kept> arrivals(int at) {
        Map<String, Kept> arrivals = new LinkedHashMap<>();
        step(at).inputs().forEach((input, rows) -> {
            if (rows.isWhole() && before(at, input).isWhole()) {
                arrivals.put(input, rows.minus(before(at, input)));
            }
        });
        return arrivals;
    }
}
