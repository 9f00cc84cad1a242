package dev.lockstep.junit;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.gate.Gate;
import dev.lockstep.internal.gate.ModelResult;
import dev.lockstep.internal.gate.Shard;
import dev.lockstep.internal.gate.output.WorkflowCommands;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.Settings;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Status;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.opentest4j.AssertionFailedError;

/** Hands a {@link ChangedModels} method one test for each model that the change touches. */
final class ChangedModelsExtension extends TestsExtension {
    ChangedModelsExtension() {
        super(ChangedModels.class);
    }

    @Override
    Stream<DynamicTest> tests(ExtensionContext context, Place place) {
        String given = AnnotationSupport.findAnnotation(context.getRequiredTestMethod(), ChangedModels.class)
                .orElseThrow()
                .base();
        String base = Optional.of(given)
                .filter(text -> !text.isEmpty())
                .or(() -> parameter(context, ChangedModels.BASE_PARAMETER))
                .orElseThrow(() -> place.error("@ChangedModels needs a base: give it base = \"origin/main\", or set the"
                        + " configuration parameter " + ChangedModels.BASE_PARAMETER + "."));
        Project project = Projects.of(context);
        Gate gate = new Gate(
                project,
                new Gate.Options(
                        base,
                        Settings.DEFAULT,
                        ExploreExtension.options(context, Explore.DEFAULT, Explore.DEFAULT),
                        parameter(context, ChangedModels.SHARD_PARAMETER)
                                .map(text -> Shard.parse(text, Place.of(ChangedModels.SHARD_PARAMETER)))
                                .orElse(Shard.WHOLE),
                        parameter(context, ChangedModels.ACKNOWLEDGE_PARAMETER).stream()
                                .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                                .collect(Collectors.toSet()),
                        parameter(context, ChangedModels.BASE_PACKAGES_PARAMETER)
                                .map(Path::of)
                                .orElse(null)));
        if (gate.touched().isEmpty()) {
            // Build tools fail a run that was asked for by name and has no test.
            return Stream.of(DynamicTest.dynamicTest(
                    "no model to check", () -> context.publishReportEntry("gate", gate.scope())));
        }
        return gate.touched().stream()
                .map(model -> DynamicTest.dynamicTest(
                        model.model(),
                        project.files().root().resolve(model.place().file()).toUri(),
                        () -> report(project, gate.check(model), context)));
    }

    private static void report(Project project, ModelResult model, ExtensionContext context) {
        ScenarioResult test = model.asTest();
        test.notes().forEach(note -> context.publishReportEntry(model.model(), WorkflowCommands.inert(note)));
        String message = WorkflowCommands.inert(model.model() + " (" + model.why() + "): " + test.message());
        if (model.status() == Status.COULD_NOT_RUN) {
            throw new LockstepException(message);
        }
        if (model.status() == Status.FAILED) {
            ReportExtension.running().ifPresent(log -> log.add(model.entries(project)));
            throw new AssertionFailedError(message);
        }
    }

    private static Optional<String> parameter(ExtensionContext context, String key) {
        return context.getConfigurationParameter(key).map(String::strip).filter(text -> !text.isEmpty());
    }
}
