package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.assertions.internal.diff.Duplicates;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.Objects;

/** Says why a check failed. */
public final class Explainer {
    private Explainer() {}

    /** Never throws for want of evidence: it then says less, or nothing. */
    public static Explanation explain(Project project, ScenarioSpec spec, Request request, Finding finding) {
        Duplicates duplicates = finding.duplicates();
        if (duplicates == null
                || !duplicates.examples().stream().allMatch(key -> key.stream().anyMatch(Objects::isNull))) {
            return Explanation.NONE;
        }
        FailureKind kind = FailureKind.NULL_KEY;
        return new Explanation(
                kind, null, kind.label() + ": a key with a NULL matches no stored row.\nUsual fix: " + kind.usualFix());
    }
}
