package dev.lockstep.internal.verify;

import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.Map;
import java.util.Objects;

/** What it takes to play a failure again. The scenario is the explorer's own where the explorer found it. */
public record Witness(ScenarioSpec spec, Request request, Finding finding) {

    /** For a finding of one of the scenario's own checks, or of its runs. */
    public static Witness of(ScenarioSpec spec, Finding finding) {
        Check check = Objects.requireNonNullElse(spec.checks(), Play.DEFAULT_CHECKS).stream()
                .filter(each -> each.name().equals(finding.check()))
                .findFirst()
                .orElse(new Check.MatchesFullRefresh(Map.of()));
        return new Witness(spec, new Request(check, spec.allowances(), Request.USUAL_BATCHES), finding);
    }

    /** Whether it is the batch's run repeated that shows the failure. */
    public boolean needsRerun() {
        return request.check() instanceof Check.IdempotentUnderRerun
                && request.check().name().equals(finding.check());
    }

    /** The vars of the full refresh. */
    public Map<String, Object> vars() {
        return request.check() instanceof Check.MatchesFullRefresh refresh ? refresh.vars() : Map.of();
    }
}
