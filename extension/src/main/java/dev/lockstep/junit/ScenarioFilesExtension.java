package dev.lockstep.junit;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Scenarios;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/** Hands a {@link ScenarioFiles} method one test for each file. */
final class ScenarioFilesExtension implements BeforeEachCallback, ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ScenarioFilesExtension.class);

    @Override
    public void beforeEach(ExtensionContext context) {
        Place place = Projects.placeOf(context);
        if (Arrays.stream(context.getRequiredTestMethod().getParameters())
                .noneMatch(ScenarioFilesExtension::takesTests)) {
            throw place.error("a @ScenarioFiles method must take a Stream<DynamicTest> and return it.");
        }
        String[] patterns = AnnotationSupport.findAnnotation(context.getRequiredTestMethod(), ScenarioFiles.class)
                .orElseThrow()
                .value();
        if (patterns.length == 0) {
            throw place.error("@ScenarioFiles names no folder, file or glob.");
        }
        Project project = Projects.of(context);
        boolean record = isRecording(context);
        List<Path> files = Arrays.stream(patterns)
                .flatMap(pattern -> ScenarioFile.find(project.files().root(), pattern).stream())
                .distinct()
                .toList();
        Stream<DynamicTest> tests = files.stream()
                .map(file -> DynamicTest.dynamicTest(
                        Scenarios.nameOf(project, file),
                        file.toUri(),
                        () -> report(Scenarios.verifyFile(project, file, spec -> spec, record), context)));
        // Wrapped, or the store would take the stream for something to close.
        context.getStore(NAMESPACE).put(Tests.class, new Tests(tests));
    }

    private record Tests(Stream<DynamicTest> stream) {}

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return takesTests(parameter.getParameter());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getStore(NAMESPACE).get(Tests.class, Tests.class).stream();
    }

    private static void report(ScenarioResult result, ExtensionContext context) {
        result.notes().forEach(note -> context.publishReportEntry(result.name(), note));
        Failures.requirePassed(result);
    }

    private static boolean takesTests(Parameter parameter) {
        return parameter.getParameterizedType() instanceof ParameterizedType type
                && type.getRawType().equals(Stream.class)
                && type.getActualTypeArguments()[0].equals(DynamicTest.class);
    }

    private static boolean isRecording(ExtensionContext context) {
        String value = context.getConfigurationParameter(ScenarioFiles.RECORD_PARAMETER)
                .orElse("false")
                .strip();
        if (!value.matches("(?i)true|false")) {
            throw Place.of(ScenarioFiles.RECORD_PARAMETER).error("must be true or false, not '" + value + "'.");
        }
        return Boolean.parseBoolean(value);
    }
}
