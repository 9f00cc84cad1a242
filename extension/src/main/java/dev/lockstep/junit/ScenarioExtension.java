package dev.lockstep.junit;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Verification;
import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives an {@link IncrementalScenario} its run, and holds the batches to what they expect once the body has passed. */
final class ScenarioExtension implements BeforeEachCallback, ParameterResolver, AfterTestExecutionCallback {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ScenarioExtension.class);

    /** Reads the annotations here, since JUnit would bury an error that came from resolving a parameter. */
    @Override
    public void beforeEach(ExtensionContext context) {
        Project project = Projects.of(context);
        ScenarioSpec spec = Annotations.read(context.getRequiredTestMethod(), Projects.placeOf(context))
                .specIn(project);
        context.getStore(NAMESPACE)
                .put(Verification.class, new Verification(project, spec, ReportExtension.logOf(context)::add));
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == ModelRun.class
                && parameter.getDeclaringExecutable() instanceof Method;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return verification(context);
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        if (context.getExecutionException().isEmpty()) {
            Verification verification = verification(context);
            ReportExtension.logOf(context)
                    .require(() -> Failures.requirePassed(verification.answer(verification.outcomeOfRuns())));
        }
    }

    private static Verification verification(ExtensionContext context) {
        return context.getStore(NAMESPACE).get(Verification.class, Verification.class);
    }
}
