package dev.lockstep.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays what real dbt was recorded to do. */
class ConformanceTest {
    private static final Path CASES = Path.of("src/test/resources/conformance");

    @TestFactory
    Stream<DynamicTest> givesTheTablesThatDbtGave() throws IOException {
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(folder -> Files.isDirectory(folder.resolve("scenarios"))).sorted().toList().stream()
                    .flatMap(ConformanceTest::casesOf);
        }
    }

    private static Stream<DynamicTest> casesOf(Path folder) {
        Project project = Project.load(folder);
        return ScenarioFile.find(folder, "scenarios").stream()
                .map(file -> dynamicTest(
                        CASES.toAbsolutePath().relativize(file.toAbsolutePath()).toString(),
                        () -> replay(project, ScenarioFile.read(file))));
    }

    private static void replay(Project project, ScenarioSpec spec) {
        try (Stage stage = Stage.open(project, spec)) {
            while (stage.hasNext()) {
                stage.load();
                RunFailure failure = stage.run(RunObserver.NONE);
                assertThat(new Expectations(stage).ofBatch(failure).map(Finding::message))
                        .isEmpty();
                if (stage.current().expectation().rows() == null) {
                    assertThat(stage.workspace().describe(stage.model().relation()))
                            .as("dbt left no table")
                            .isEmpty();
                } else if (failure == null) {
                    // Whatever their verdicts, the checks must leave the later batches as dbt had them.
                    Judge judge = new Judge(stage);
                    judge.test(Request.of(new Check.MatchesFullRefresh(Map.of())), null);
                    judge.test(Request.of(new Check.IdempotentUnderRerun()), null);
                }
            }
        }
    }
}
