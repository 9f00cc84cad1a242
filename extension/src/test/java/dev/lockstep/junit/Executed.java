package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs tests that are meant to fail, through JUnit's engine. */
record Executed(EngineExecutionResults results) {
    static Executed method(Class<?> type, String name) {
        return method(type, name, Map.of());
    }

    static Executed method(Class<?> type, String name, Map<String, String> parameters) {
        return new Executed(EngineTestKit.engine("junit-jupiter")
                .configurationParameters(parameters)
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
