package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.scenario.Verdict;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.ArrayList;
import java.util.List;

/** Plays scenarios and explains what breaks. */
final class Failures {
    private Failures() {}

    /** One for each default check that breaks, or that of the run that failed. */
    static List<Explanation> explainAll(Project project, ScenarioSpec spec) {
        return explain(
                project, spec, Play.DEFAULT_CHECKS.stream().map(Request::of).toList());
    }

    static Explanation explain(Project project, ScenarioSpec spec, Check check) {
        return explain(project, spec, List.of(Request.of(check))).get(0);
    }

    static List<Explanation> explain(Project project, ScenarioSpec spec, List<Request> requests) {
        Play play = Play.of(project, spec, requests);
        List<Explanation> explanations = new ArrayList<>();
        for (Request request : requests) {
            if (play.verdict(request) instanceof Verdict.Broken broken
                    && !broken.finding().isVacuous()) {
                explanations.add(Explainer.inquire(project, spec, request, broken.finding()));
            }
        }
        Finding halt = play.halt();
        if (halt != null) {
            explanations.add(Explainer.inquire(project, spec, requests.get(0), halt));
        }
        return explanations;
    }
}
