package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.OutputDirectoryProvider;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs tests that are meant to fail, through JUnit's engine. */
record Executed(EngineExecutionResults results) {
    static Executed method(Class<?> type, String name) {
        return method(type, name, Map.of());
    }

    static Executed method(Class<?> type, String name, Map<String, String> parameters) {
        return on(EngineTestKit.engine("junit-jupiter"), type, name, parameters);
    }

    /** With a folder for the files that the test publishes. */
    static Executed publishing(Class<?> type, String name, Map<String, String> parameters, Path output) {
        OutputDirectoryProvider folders = new OutputDirectoryProvider() {
            @Override
            public Path getRootDirectory() {
                return output;
            }

            @Override
            public Path createOutputDirectory(TestDescriptor test) throws IOException {
                return Files.createDirectories(
                        output.resolve(Integer.toHexString(test.getUniqueId().hashCode())));
            }
        };
        return on(EngineTestKit.engine("junit-jupiter").outputDirectoryProvider(folders), type, name, parameters);
    }

    private static Executed on(
            EngineTestKit.Builder engine, Class<?> type, String name, Map<String, String> parameters) {
        return new Executed(engine.configurationParameters(parameters)
                .selectors(selectMethod(
                        type,
                        Arrays.stream(type.getDeclaredMethods())
                                .filter(method -> method.getName().equals(name))
                                .findFirst()
                                .orElseThrow()))
                .execute());
    }

    List<Throwable> failures() {
        return results.allEvents()
                .failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .toList();
    }

    /** The one failure, which nothing else may accompany. */
    Throwable failure() {
        assertThat(failures()).hasSize(1);
        assertThat(failures().get(0)).hasNoSuppressedExceptions();
        return failures().get(0);
    }

    void assertPassed() {
        assertThat(failures()).isEmpty();
        assertThat(results.testEvents().succeeded().count()).isPositive();
    }
}
