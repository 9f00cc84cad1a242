package dev.lockstep.internal.report;

import dev.lockstep.internal.explore.Discovery;
import dev.lockstep.internal.explore.Exploration;
import dev.lockstep.internal.explore.ExplorationText;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Explorations;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Status;
import dev.lockstep.internal.verify.Witness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of a report, which opens to its evidence: a scenario, a finding of the explorer, or a plain verdict.
 *
 * @param model empty if the scenario could not be read
 * @param spec null if there is nothing to play but the outcomes' own witnesses
 */
public record ReportEntry(
        Project project,
        String model,
        String name,
        @Nullable ScenarioSpec spec,
        List<Outcome> outcomes) {

    public static ReportEntry of(Project project, ScenarioResult result) {
        ScenarioSpec spec = result.spec();
        return new ReportEntry(project, spec == null ? "" : spec.model(), result.name(), spec, result.outcomes());
    }

    /** An entry for each finding, or one for the verdict if none is at fault. The first has what was tried and assumed. */
    public static List<ReportEntry> of(Project project, Exploration exploration) {
        Outcome verdict = Explorations.outcomeOf(exploration);
        Outcome notes =
                Outcome.of(verdict.check(), Status.SKIPPED, String.join("\n", ExplorationText.notes(exploration)));
        List<ReportEntry> entries = new ArrayList<>();
        if (exploration.unaccepted().isEmpty()) {
            entries.add(new ReportEntry(
                    project,
                    exploration.model(),
                    "exploration",
                    null,
                    List.of(Outcome.of(verdict.check(), verdict.status(), exploration.reason()), notes)));
        }
        for (Discovery found : exploration.discoveries()) {
            Outcome outcome = Explorations.outcomeOf(found);
            entries.add(new ReportEntry(
                    project,
                    exploration.model(),
                    found.fileName(),
                    null,
                    entries.isEmpty() ? List.of(outcome, notes) : List.of(outcome)));
        }
        return entries;
    }

    public Status status() {
        return Status.ofAll(outcomes.stream().map(Outcome::status));
    }

    /** The checks that failed or are known to, the one that shows most first: the earliest, with a diff if one has. */
    public List<Outcome> faults() {
        return outcomes.stream()
                .filter(outcome -> outcome.status().isBad() || outcome.witness() != null)
                .sorted(Comparator.comparing(
                                (Outcome outcome) -> !outcome.status().isBad())
                        .thenComparing(
                                Outcome::witness,
                                Comparator.nullsLast(Comparator.comparing(Witness::needsRerun)
                                        .thenComparing(
                                                witness -> witness.finding().batch())
                                        .thenComparing(
                                                witness -> witness.finding().diff() == null))))
                .toList();
    }

    /** In the order of {@link #faults()}. */
    public List<Witness> witnesses() {
        return faults().stream().map(Outcome::witness).filter(Objects::nonNull).toList();
    }
}
