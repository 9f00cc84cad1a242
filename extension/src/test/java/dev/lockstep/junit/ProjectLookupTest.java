package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.internal.project.ProjectFinder;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectLookupTest {
    private static final String EVENTS = "projects/events";

    @Retention(RetentionPolicy.RUNTIME)
    @Batch(into = "raw.events", rows = "id | amount\n1 | 10")
    @IncrementalScenario(model = "new_events")
    @interface OfEvents {}

    @Retention(RetentionPolicy.RUNTIME)
    @DbtProject(EVENTS)
    @interface InEvents {}

    @InEvents
    abstract static class Base {}

    static class Subclass extends Base {
        @OfEvents
        void test() {}
    }

    @DbtProject("conformance/lab")
    static class Overridden {
        @DbtProject(EVENTS)
        @OfEvents
        void test() {}
    }

    static class Unnamed {
        @OfEvents
        void test() {}
    }

    @ParameterizedTest
    @ValueSource(classes = {Subclass.class, Overridden.class})
    void theNearestAnnotationComesBeforeTheParameter(Class<?> type) {
        Executed.method(type, "test", Map.of(DbtProject.PARAMETER, "nowhere")).assertPassed();
    }

    @Test
    void theParameterComesBeforeASearch() {
        Executed.method(Unnamed.class, "test", Map.of(DbtProject.PARAMETER, EVENTS))
                .assertPassed();
        assertThat(Executed.method(Unnamed.class, "test", Map.of(DbtProject.PARAMETER, "nowhere"))
                        .failure())
                .hasMessageStartingWith("lockstep.project: there is no dbt_project.yml in ");
    }

    @Test
    void aSearchThatFindsSeveralDoesNotChoose() {
        assertThat(Executed.method(Unnamed.class, "test").failure())
                .hasMessageStartingWith("There are several dbt projects")
                .hasMessageEndingWith("Name the project's folder with @DbtProject.");
    }

    @ParameterizedTest
    @CsvSource({"dbt, dbt/src/java", "dbt, .", "data/dbt, .", "src/test/resources/dbt, ."})
    void aSearchGoesUpAndThenDown(String project, String start, @TempDir Path top) throws IOException {
        for (String folder : List.of(project, project + "/dbt_packages/utils", "target/copy")) {
            Files.writeString(Files.createDirectories(top.resolve(folder)).resolve("dbt_project.yml"), "name: x");
        }

        assertThat(ProjectFinder.near(top.resolve(start), "")).isEqualTo(top.resolve(project));
    }

    @Test
    @DbtProject(EVENTS)
    void theBuilderGoesByItsCaller() {
        Scenario scenario = Scenario.of("new_events").batch("raw.events", "id | amount\n1 | 10");

        assertThat(scenario.run()).hasRowCount(1);
        assertThatThrownBy(scenario.project(Path.of("conformance/lab"))::run)
                .hasMessageStartingWith("ProjectLookupTest.theBuilderGoesByItsCaller: the project has no model");
    }
}
