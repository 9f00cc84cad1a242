package dev.lockstep.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.ScenarioWriter;
import dev.lockstep.internal.spec.Settings;
import dev.lockstep.internal.verify.Scenarios;
import dev.lockstep.internal.verify.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * A broken model is explored only as far as its first finding, and a sound one briefly. Of the fleet zoo a sample runs,
 * or all of it with {@code -Dlockstep.wholeZoos=true}. The benchmark runs both zoos on the default budget.
 */
class ZooTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final int BUDGET_IF_SOUND = 12;
    private static final Set<String> FLEET_SAMPLE = Set.of(
            "bike_list",
            "chatty_bikes",
            "dock_levels",
            "finished_days",
            "invoice_copy",
            "large_invoices",
            "trip_facts");

    /** Caught, but under another name: a NULL event time has no kind, and a late date can also be a tie. */
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "fault_list",
            "differs from its full refresh",
            "revenue_by_day",
            "late row",
            "finished_days",
            "watermark tie");

    @TestFactory
    Stream<DynamicTest> theZooGetsItsAnswers() throws IOException {
        return answers("zoo", model -> true);
    }

    @TestFactory
    Stream<DynamicTest> theFleetZooGetsItsAnswers() throws IOException {
        return answers("fleet-zoo", model -> Boolean.getBoolean("lockstep.wholeZoos") || FLEET_SAMPLE.contains(model));
    }

    private static Stream<DynamicTest> answers(String zoo, Predicate<String> wanted) throws IOException {
        Project project = Project.load(RESOURCES.resolve(zoo));
        return Files.readAllLines(RESOURCES.resolve(zoo).resolve("answers.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(answer -> wanted.test(answer[0]))
                .map(answer -> dynamicTest(answer[0], () -> {
                    if (answer[1].equals("sound")) {
                        Exploration exploration = explore(project, answer[0], BUDGET_IF_SOUND);
                        assertThat(exploration.status())
                                .as(ExplorationText.message(exploration))
                                .isEqualTo(Exploration.Status.PASSED);
                    } else {
                        isCaught(project, answer[0], OTHER_NAMES.getOrDefault(answer[0], answer[2]));
                    }
                }));
    }

    private static void isCaught(Project project, String model, String kind) {
        Discovery first = IntStream.of(6, 20, 60)
                .mapToObj(budget -> explore(project, model, budget).discoveries())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow()
                .get(0);
        assertThat(first.label()).as(ExplorationText.of(first)).isEqualTo(kind);
        assertThat(first.rows()).isLessThanOrEqualTo(5);

        ScenarioSpec saved = ScenarioFile.parse(ScenarioWriter.write(first.scenario()), Path.of(first.fileName()));
        assertThat(new PromiseChecker(project).broken(saved)).isEmpty();
        assertThat(Scenarios.verify(project, model, saved).status()).isEqualTo(Status.FAILED);
    }

    private static Exploration explore(Project project, String model, int budget) {
        return Explorer.explore(project, Settings.DEFAULT, model, new Explorer.Options(0, budget, null));
    }
}
