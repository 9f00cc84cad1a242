package dev.lockstep.internal.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class KindsTest {
    @TestFactory
    Stream<DynamicTest> namesTheKindAndALine() {
        return Arrays.stream(FailureKind.values())
                .flatMap(kind -> scenarios(kind).stream()
                        .map(spec -> dynamicTest(
                                kind.label() + ": " + spec.model(),
                                () -> assertThat(Failures.explainAll(Kinds.PROJECT, spec))
                                        .isNotEmpty()
                                        .allSatisfy(explanation -> {
                                            assertThat(explanation.kind())
                                                    .as(explanation.text())
                                                    .isEqualTo(kind);
                                            assertThat(explanation.text())
                                                    .startsWith(kind.label())
                                                    .contains(
                                                            "\n  " + explanation.place() + "   ",
                                                            "Usual fix: " + kind.usualFix());
                                        }))));
    }

    @TestFactory
    Stream<DynamicTest> doesNotGuess() {
        return Kinds.scenarios("none").stream()
                .map(spec -> dynamicTest(
                        spec.model(),
                        () -> assertThat(Failures.explainAll(Kinds.PROJECT, spec))
                                .isNotEmpty()
                                .allSatisfy(explanation -> {
                                    assertThat(explanation.kind())
                                            .as(explanation.text())
                                            .isNull();
                                    assertThat(explanation.text()).doesNotContain("Usual fix");
                                })));
    }

    @Test
    void everyKindHasTwoModels() {
        assertThat(FailureKind.values())
                .allSatisfy(kind -> assertThat(scenarios(kind).stream()
                                .map(ScenarioSpec::model)
                                .distinct())
                        .hasSizeGreaterThanOrEqualTo(2));
    }

    @Test
    void findsAKindByItsLabelAsPeopleTypeIt() {
        assertThat(FailureKind.named("NULL key")).contains(FailureKind.NULL_KEY);
        assertThat(FailureKind.named(" One_sided  join")).contains(FailureKind.ONE_SIDED_JOIN);
        assertThat(FailureKind.named("late")).isEmpty();
    }

    @Test
    void theManualHasEveryKindWithItsFix() throws IOException {
        String manual = Names.lower(
                Files.readString(Path.of("../docs/failure-kinds.md")).replace("`", ""));
        assertThat(FailureKind.values())
                .allSatisfy(kind -> assertThat(manual)
                        .contains(Names.lower("| " + kind.label() + " |"), Names.lower(kind.usualFix())));
    }

    private static List<ScenarioSpec> scenarios(FailureKind kind) {
        return Kinds.scenarios(Names.lower(kind.name()));
    }
}
