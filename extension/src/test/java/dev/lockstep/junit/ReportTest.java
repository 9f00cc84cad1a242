package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepSoftAssertions;
import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

class ReportTest {
    @TempDir
    Path output;

    @DbtProject("projects/events")
    static class Cases {
        @ExtensionTest.LateRow
        void annotated(ModelRun run) {
            assertThat(run).as("my words").noDuplicateKeys().matchesFullRefresh();
        }

        @ExtensionTest.LateRow
        void soft(ModelRun run) {
            LockstepSoftAssertions softly = new LockstepSoftAssertions();
            softly.assertThat(run).matchesFullRefresh().hasRowCount(5);
            softly.assertAll();
        }

        @IncrementalScenario(model = "fragile")
        @ExtensionTest.FailsInTheMiddle
        void failedRun() {}

        @ParameterizedTest
        @ValueSource(strings = Models.LATE)
        void built(String rows) {
            assertThat(Scenario.of("new_events")
                            .batch("raw.events", Models.FIRST)
                            .batch("raw.events", rows)
                            .run())
                    .matchesFullRefresh();
        }

        @ScenarioFiles
        Stream<DynamicTest> files(Stream<DynamicTest> files) {
            return files;
        }

        @DbtProject("../examples/prices")
        @Explore(value = "latest_price", budget = 20)
        void explored() {}

        @ExtensionTest.LateRow
        void passes(ModelRun run) {
            assertThat(run).noDuplicateKeys().hasKnownFault(ModelRunAssert::matchesFullRefresh);
        }

        @ExtensionTest.LateRow
        void catches(ModelRun run) {
            assertThatThrownBy(() -> assertThat(run).matchesFullRefresh()).isInstanceOf(AssertionError.class);
        }

        @ExtensionTest.LateRow
        void failsOtherwise(ModelRun run) {
            catches(run);
            throw new AssertionError("something else");
        }
    }

    private Executed run(String method, Map<String, String> parameters) {
        return Executed.publishing(Cases.class, method, parameters, output);
    }

    static Path reportOf(Throwable failure) {
        return Path.of(URI.create(failure.getMessage().replaceFirst("(?s).*\n\nReport: (\\S+).*", "$1")));
    }

    @ParameterizedTest
    @CsvSource({
        "annotated, ✗ not selected",
        "soft, hasRowCount failed",
        "failedRun, negative amount",
        "built, ✗ not selected",
        "files, scenarios/late.yml",
        "explored, survivesExploration failed"
    })
    void aFailureNamesItsPublishedReport(String method, String shown) {
        Executed executed = run(method, Map.of());
        Throwable failure = executed.failures().get(0);

        assertThat(executed.failures()).hasSize(1);
        assertThat(reportOf(failure))
                .startsWith(output)
                .content(StandardCharsets.UTF_8)
                .contains(shown, "aria-label=Timeline");
        assertThat(executed.results().allEvents().fileEntryPublished().count()).isOne();
        assertThat(reportOf(failure).getParent().toFile().list()).containsExactly("report.html");
    }

    @Test
    void theFailureIsOtherwiseAsItWas() {
        AssertionFailedError plain = (AssertionFailedError)
                run("annotated", Map.of("lockstep.report", "false")).failure();
        assertThat(output).isEmptyDirectory();
        AssertionFailedError reported =
                (AssertionFailedError) run("annotated", Map.of()).failure();

        assertThat(reported)
                .hasMessage(
                        plain.getMessage() + "\n\nReport: " + reportOf(reported).toUri());
        assertThat(reported.getMessage()).startsWith("[my words]");
        assertThat(reported.getActual().getValue()).isEqualTo(plain.getActual().getValue());
        assertThat(reported.getExpected().getValue())
                .isEqualTo(plain.getExpected().getValue());
        assertThat(reported.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("annotated"));
        assertThat(((MultipleFailuresError) run("soft", Map.of()).failures().get(0)).getFailures())
                .hasSize(2);
    }

    @Test
    void aSecondRunWritesItAgain() throws IOException {
        Path report = Files.writeString(reportOf(run("annotated", Map.of()).failure()), "old");

        assertThat(reportOf(run("annotated", Map.of()).failure()))
                .isEqualTo(report)
                .content(StandardCharsets.UTF_8)
                .contains("late row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"passes", "catches", "failsOtherwise"})
    void nothingIsWrittenUnlessTheFailureEndsTheTest(String method) {
        Executed executed = run(method, Map.of("lockstep.keepDatabase", "true"));

        assertThat(executed.failures())
                .map(Throwable::getMessage)
                .isEqualTo(method.equals("failsOtherwise") ? List.of("something else") : List.of());
        assertThat(executed.results().allEvents().reportingEntryPublished().count())
                .isZero();
        assertThat(output).isEmptyDirectory();
    }

    @Test
    void aFailedPublishLeavesTheAssertion() throws IOException {
        Executed executed =
                Executed.publishing(Cases.class, "annotated", Map.of(), Files.createFile(output.resolve("a file")));

        assertThat(executed.failure())
                .hasMessageContaining("differs from its full refresh")
                .hasMessageNotContaining("Report:");
        assertThat(executed.results().allEvents().reportingEntryPublished().count())
                .isOne();
    }

    @Test
    void theDatabaseIsKeptOnRequest() {
        String message = run("annotated", Map.of("lockstep.keepDatabase", "true", "lockstep.report", "false"))
                .failure()
                .getMessage();

        assertThat(Path.of(message.replaceFirst("(?s).*\n\nDatabase: ", "")))
                .hasFileName("Cases_annotated.duckdb")
                .isNotEmptyFile();
    }

    @Test
    void aBadSwitchIsNamed() {
        assertThat(run("passes", Map.of("lockstep.report", "off")).failure())
                .hasMessage("lockstep.report: must be true or false, not 'off'.");
    }
}
