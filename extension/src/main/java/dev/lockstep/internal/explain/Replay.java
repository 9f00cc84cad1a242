package dev.lockstep.internal.explain;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.assertions.internal.diff.Diff;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.scenario.Stage;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.List;
import java.util.Map;

/**
 * What to play again, and what to look at.
 *
 * @param model the scenario's model or one of its ancestors
 * @param rerun whether the last batch's run is repeated
 * @param vars those of the full refresh
 * @param key empty for the model's own
 * @param columns those compared; empty for all but audit columns and {@code ignored}
 */
record Replay(
        Project project,
        ScenarioSpec spec,
        String model,
        int lastBatch,
        boolean rerun,
        Map<String, Object> vars,
        List<String> key,
        List<String> columns,
        List<String> ignored,
        Focus focus) {

    static Replay whole(Project project, ScenarioSpec spec) {
        return new Replay(
                project,
                spec,
                spec.model(),
                spec.batches().size(),
                false,
                Map.of(),
                spec.key(),
                List.of(),
                spec.allowances().ignoredColumns(),
                Focus.NONE);
    }

    static Replay of(Project project, ScenarioSpec spec, Request request, Finding finding) {
        if (finding.isVacuous()) {
            return whole(project, spec);
        }
        Diff diff = finding.diff();
        boolean own = finding.check().equals(request.check().name());
        return new Replay(
                project,
                spec,
                spec.model(),
                finding.batch(),
                own && request.check() instanceof Check.IdempotentUnderRerun,
                own && request.check() instanceof Check.MatchesFullRefresh refresh ? refresh.vars() : Map.of(),
                finding.key().isEmpty() ? spec.key() : finding.key(),
                diff == null ? List.of() : diff.columns(),
                request.allowances().ignoredColumns(),
                Focus.of(finding));
    }

    Replay focusedOn(Focus other) {
        return new Replay(project, spec, model, lastBatch, rerun, vars, key, columns, ignored, other);
    }

    /** The same batches with something else changed. */
    Replay with(Project otherProject, List<BatchSpec> batches) {
        return new Replay(
                otherProject, spec.withBatches(batches), model, lastBatch, rerun, vars, key, columns, ignored, focus);
    }

    Replay ofAncestor(String name) {
        return new Replay(project, spec, name, lastBatch, rerun, vars, List.of(), List.of(), List.of(), Focus.NONE);
    }

    /** The project as this batch has it. */
    Project projectAt(int batch) {
        Project deployed = project;
        for (BatchSpec each : spec.batches().subList(0, batch)) {
            deployed = deployed.withFiles(each.files());
        }
        return deployed;
    }

    Replay upTo(Step step) {
        return new Replay(project, spec, model, step.batch(), step.rerun(), vars, key, columns, ignored, focus);
    }

    /** The model and its ancestors, parents first; the model alone if the project does not parse. */
    List<Node> lineage(Stage stage) {
        try {
            return stage.invocation().lineage(node(stage), stage.workspace().inputIds());
        } catch (LockstepException reportedByTheRun) {
            return List.of(node(stage));
        }
    }

    Node node(Stage stage) {
        return model.equals(spec.model()) ? stage.model() : stage.invocation().named(model, spec.place());
    }
}
