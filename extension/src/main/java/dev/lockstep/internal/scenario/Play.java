package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.materialize.Workspace;
import dev.lockstep.internal.project.Memo;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One playing of a scenario, with checks after each batch. Nothing is kept of the batches but the verdicts.
 *
 * @param halt why the scenario stopped early; null if every run went as the batches expect
 */
public record Play(Map<Request, Verdict> verdicts, @Nullable Finding halt) {
    /** What a scenario must hold if it names no checks. */
    public static final List<Check> DEFAULT_CHECKS = List.of(
            new Check.NoDuplicateKeys(List.of()),
            new Check.MatchesFullRefresh(Map.of()),
            new Check.IdempotentUnderRerun());

    private static final int NEVER = Integer.MAX_VALUE;

    /** Throws if the scenario cannot be played at all. */
    public static Play of(Project project, ScenarioSpec spec, List<Request> requests) {
        return of(project, spec, requests, RunObserver.NONE);
    }

    /** The observer sees the batches' own runs, and none that a check makes. */
    public static Play of(Project project, ScenarioSpec spec, List<Request> requests, RunObserver observer) {
        return play(project, spec, requests, observer, false);
    }

    /** The first request to break halts the scenario, and leaves the others unreached. */
    public static Play untilBroken(Project project, ScenarioSpec spec, List<Request> requests, RunObserver observer) {
        return play(project, spec, requests, observer, true);
    }

    private static Play play(
            Project project, ScenarioSpec spec, List<Request> requests, RunObserver observer, boolean untilBroken) {
        for (Request request : requests) {
            if (request.batch() != Request.USUAL_BATCHES) {
                spec.requireBatch(request.batch());
            }
        }
        Map<Request, Verdict> settled = new HashMap<>();
        Set<Request> sawRows = new HashSet<>();
        int firstIncremental = NEVER;
        Finding halt = null;
        try (Stage stage = Stage.open(project, spec)) {
            for (Request request : requests) {
                if (request.check() instanceof Check.Fails fails) {
                    stage.retries().expect(fails.text());
                }
            }
            while (stage.hasNext() && halt == null) {
                stage.load();
                boolean incremental = stage.wouldRunIncrementally();
                RunFailure failure = stage.run(observer);
                if (incremental && failure == null) {
                    firstIncremental = Math.min(firstIncremental, stage.batch());
                }
                halt = new Expectations(stage)
                        .ofBatch(failure)
                        .map(found -> found.noting(stage.notesOnInputs()))
                        .orElse(null);
                List<Request> due = new ArrayList<>();
                for (Request request : requests) {
                    if (!settled.containsKey(request) && isDue(request, stage, failure, halt)) {
                        due.add(request);
                    }
                }
                settled.putAll(judgeAll(stage, due, failure, sawRows, untilBroken));
                for (Request request : due) {
                    if (untilBroken && settled.get(request) instanceof Verdict.Broken broken) {
                        halt = broken.finding();
                    }
                }
            }
            Supplier<WorkChecks> work = Memo.lazy(() -> new WorkChecks(spec, WorkMeter.measure(project, spec)));
            Map<Request, Verdict> verdicts = new LinkedHashMap<>();
            for (Request request : requests) {
                boolean cutShort =
                        halt != null && (request.batch() == Request.USUAL_BATCHES || request.batch() >= halt.batch());
                verdicts.put(
                        request,
                        settled.containsKey(request)
                                ? settled.get(request)
                                : halt != null && cutShort
                                        ? new Verdict.Unreached(halt)
                                        : request.check() instanceof Check.OnWork
                                                ? work.get().verdict(request)
                                                : unbroken(
                                                        request, stage, firstIncremental, sawRows.contains(request)));
            }
            return new Play(verdicts, halt);
        }
    }

    public Verdict verdict(Request request) {
        return Objects.requireNonNull(verdicts.get(request));
    }

    /** A run that failed as expected leaves a state that is checked only if its batch is named. */
    private static boolean isDue(Request request, Stage stage, @Nullable RunFailure failure, @Nullable Finding halt) {
        boolean usual = request.batch() == Request.USUAL_BATCHES;
        if (request.check() instanceof Check.OnWork || (!usual && request.batch() != stage.batch())) {
            return false;
        }
        if (request.check() instanceof Check.Fails) {
            return !usual || failure != null || !stage.hasNext();
        }
        if (Judge.isOfOneState(request.check())) {
            return halt == null && (!usual || !stage.hasNext());
        }
        return failure == null
                || (!usual
                        && halt == null
                        && stage.workspace().find(stage.model().relation()) != null);
    }

    /** A check's own run may have the stage start over with more columns, and then all are made again. */
    private static Map<Request, Verdict> judgeAll(
            Stage stage,
            List<Request> requests,
            @Nullable RunFailure failure,
            Set<Request> sawRows,
            boolean untilBroken) {
        Workspace judged = stage.workspace();
        Judge judge = new Judge(stage);
        Map<Request, Verdict> verdicts = new HashMap<>();
        for (Request request : requests) {
            Optional<Verdict> verdict = judge(judge, request, failure, sawRows);
            if (!stage.workspace().equals(judged)) {
                return judgeAll(stage, requests, failure, sawRows, untilBroken);
            }
            verdict.ifPresent(found -> verdicts.put(
                    request,
                    found instanceof Verdict.Broken broken
                            ? new Verdict.Broken(broken.finding().noting(stage.notesOnInputs()))
                            : found));
            if (untilBroken && verdicts.get(request) instanceof Verdict.Broken) {
                break;
            }
        }
        return verdicts;
    }

    /** Empty while the request has held and may yet break. */
    private static Optional<Verdict> judge(
            Judge judge, Request request, @Nullable RunFailure failure, Set<Request> sawRows) {
        try {
            Optional<Verdict> broken = judge.test(request, failure).map(Verdict.Broken::new);
            if (Judge.isOfOneState(request.check())) {
                return Optional.of(broken.orElseGet(Verdict.Held::new));
            }
            if (!sawRows.contains(request) && judge.seesRows(request.allowances())) {
                sawRows.add(request);
            }
            return broken;
        } catch (LockstepException e) {
            return Optional.of(new Verdict.Unanswerable(e));
        }
    }

    /** A pass must mean something. */
    private static Verdict unbroken(Request request, Stage stage, int firstIncremental, boolean sawRows) {
        boolean rerunIsIncremental =
                request.check() instanceof Check.IdempotentUnderRerun && stage.wouldRunIncrementally();
        String opening =
                request.check().name() + " proves nothing here: " + stage.spec().model();
        String complaint;
        if (!stage.model().isIncremental()) {
            complaint = " is not an incremental model (it is materialized as "
                    + stage.model().materialized() + ").";
        } else if (firstIncremental == NEVER && !rerunIsIncremental) {
            complaint =
                    " never ran incrementally. The first batch builds the table, so add one after it that is not a full refresh.";
        } else if (request.check() instanceof Check.MatchesFullRefresh
                && request.batch() != Request.USUAL_BATCHES
                && request.batch() < firstIncremental) {
            complaint = " had not run incrementally by batch " + request.batch() + ".";
        } else if (!sawRows) {
            complaint = " was empty " + (request.allowances().rowFilter() == null ? "" : "within the row filter ")
                    + (request.batch() == Request.USUAL_BATCHES
                            ? "after every batch"
                            : "after batch " + request.batch())
                    + ". Do the rows pass its filters and meet in its joins?";
        } else {
            return new Verdict.Held();
        }
        return new Verdict.Broken(
                Finding.of(request.check().name(), 0, opening + complaint, "").noting(stage.notesOnInputs()));
    }
}
