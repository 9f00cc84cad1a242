package dev.lockstep.internal.gate;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.assertions.internal.diff.Diff;
import dev.lockstep.internal.explain.FailureKind;
import dev.lockstep.internal.explore.Discovery;
import dev.lockstep.internal.explore.Exploration;
import dev.lockstep.internal.explore.ExplorationText;
import dev.lockstep.internal.explore.Lateness;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.spec.Durations;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.Status;
import dev.lockstep.internal.verify.Verification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which of the explorer's findings the base has too. */
final class Baseline {
    private enum Replay {
        FAILS_ALIKE,
        HOLDS,
        /** It fails in another way, or the history does not fit it. */
        UNCLEAR
    }

    private final Project base;
    private final String model;
    private final Search search;

    /** The model is named as the base has it. The search is made only where a replay does not settle the matter. */
    Baseline(Project base, String model, Search search) {
        this.base = base;
        this.model = model;
        this.search = search;
    }

    static Fault fault(Discovery found, boolean blocks, String standing) {
        return new Fault(
                found.label(),
                ExplorationText.of(found),
                found.scenario(),
                found.finding(),
                found.place(),
                blocks,
                standing);
    }

    List<Fault> judge(Exploration exploration) {
        List<Fault> faults = new ArrayList<>(
                exploration.unaccepted().stream().map(this::judge).toList());
        Lateness lateness = exploration.lateness();
        Lateness.Loss loss = lateness == null ? null : lateness.loss();
        // A row that is late enough is lost on both sides, which must not hide that a less late one now is.
        boolean losesLateRows =
                exploration.unaccepted().stream().anyMatch(found -> found.kind() == FailureKind.LATE_ROW);
        if (loss != null
                && losesLateRows
                && faults.stream().noneMatch(Fault::blocks)
                && replay(loss.scenario(), loss.finding(), null) == Replay.HOLDS) {
            faults.add(new Fault(
                    FailureKind.LATE_ROW.label(),
                    loss.history() + "\n\n" + loss.finding().message(),
                    loss.scenario(),
                    loss.finding(),
                    null,
                    true,
                    "the base keeps a row that is " + Durations.format(loss.lateness()) + " late"));
        }
        return faults;
    }

    private Fault judge(Discovery found) {
        return switch (replay(found.scenario(), found.finding(), found.kind())) {
            case FAILS_ALIKE -> fault(found, false, "the base fails this history in the same way");
            case HOLDS -> fault(found, true, "the base passes this history");
            case UNCLEAR ->
                search.exploration().discoveries().stream()
                                .anyMatch(old -> old.label().equals(found.label()))
                        ? fault(found, false, "exploring the base finds this kind too")
                        : fault(found, true, "exploring the base does not find this kind");
        };
    }

    private Replay replay(ScenarioSpec history, Finding finding, @Nullable FailureKind kind) {
        Check check = Play.DEFAULT_CHECKS.stream()
                .filter(each -> each.name().equals(finding.check()))
                .findFirst()
                .orElse(new Check.MatchesFullRefresh(Map.of()));
        Outcome outcome;
        try {
            outcome = new Verification(base, history.withModel(model))
                    .outcome(new Request(check, history.allowances(), Request.USUAL_BATCHES));
        } catch (LockstepException e) {
            return Replay.UNCLEAR;
        }
        Finding old = outcome.finding();
        if (old == null) {
            return outcome.status() == Status.COULD_NOT_RUN ? Replay.UNCLEAR : Replay.HOLDS;
        }
        if (old.isVacuous()) {
            return Replay.UNCLEAR;
        }
        if (old.failure() != null) {
            return symptom(old).equals(symptom(finding)) ? Replay.FAILS_ALIKE : Replay.UNCLEAR;
        }
        boolean alike = (kind != null && outcome.kind() != null)
                ? kind == outcome.kind()
                : symptom(old).equals(symptom(finding));
        return alike ? Replay.FAILS_ALIKE : Replay.UNCLEAR;
    }

    /** How a finding looks from outside, without the lines, which a change moves. */
    private static List<Object> symptom(Finding finding) {
        Diff diff = finding.diff();
        RunFailure failure = finding.failure();
        return List.of(
                finding.check(),
                finding.batch(),
                diff == null ? "" : List.of(diff.missing(), diff.extra(), diff.changed()),
                failure == null
                        ? ""
                        : failure.message().lines().findFirst().orElse("").replaceFirst("^.*?: ", ""));
    }
}
