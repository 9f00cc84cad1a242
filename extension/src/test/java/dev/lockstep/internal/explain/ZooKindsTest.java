package dev.lockstep.internal.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ZooKindsTest {
    private static final Path ZOO = Path.of("src/test/resources/zoo");

    @TestFactory
    Stream<DynamicTest> everyCheckThatAWitnessBreaksNamesItsKind() throws IOException {
        Project project = Project.load(ZOO);
        return Files.readAllLines(ZOO.resolve("answers.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(answer -> answer[1].equals("broken"))
                .map(answer -> dynamicTest(
                        answer[0],
                        () -> assertThat(Failures.explainAll(
                                        project, ScenarioFile.read(ZOO.resolve("witnesses/" + answer[0] + ".yml"))))
                                .isNotEmpty()
                                .allSatisfy(explanation -> {
                                    assertThat(explanation.kind())
                                            .isEqualTo(
                                                    FailureKind.named(answer[2]).orElseThrow());
                                    assertThat(explanation.place().file()).endsWith("/" + answer[0] + ".sql");
                                })));
    }
}
