package dev.lockstep.internal.scenario;

import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.project.ProjectFiles;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The project as each batch of a scenario has it, once its {@code files} are applied. */
final class Deploys {
    private final ScenarioSpec spec;
    private final List<Project> projects = new ArrayList<>();
    private final Map<Project, Manifest> withoutVars = new HashMap<>();

    Deploys(Project project, ScenarioSpec spec) {
        this.spec = spec;
        for (BatchSpec batch : spec.batches()) {
            for (String path : batch.files().keySet()) {
                if (!ProjectFiles.isInside(path)) {
                    throw batch.place().error("`files` cannot leave the project: " + path);
                }
            }
            projects.add((projects.isEmpty() ? project : projects.get(projects.size() - 1)).withFiles(batch.files()));
        }
    }

    /** The batch counts from 1, and the vars go over the scenario's. */
    Manifest manifest(int batch, Map<String, Object> vars) {
        Project deployed = projects.get(batch - 1);
        Function<Project, Manifest> of = project -> Manifest.of(project, spec.settings(), vars);
        return vars.isEmpty() ? withoutVars.computeIfAbsent(deployed, of) : of.apply(deployed);
    }

    /** A look at the project as the first batch has it, and after each later change of files. */
    List<Invocation> inspect() {
        return IntStream.range(0, projects.size())
                .filter(i -> i == 0 || !projects.get(i).equals(projects.get(i - 1)))
                .mapToObj(i -> Invocation.toInspect(
                        manifest(i + 1, spec.batches().get(i).run().vars())))
                .toList();
    }
}
