package dev.lockstep.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.gate.Repository;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangedModelsTest {
    static class Cases {
        @ChangedModels(base = "main")
        Stream<DynamicTest> againstMain(Stream<DynamicTest> models) {
            return models;
        }

        @ChangedModels
        Stream<DynamicTest> configured(Stream<DynamicTest> models) {
            return models;
        }
    }

    @TempDir
    Path root;

    private Executed run(String method, Map<String, String> more) {
        Map<String, String> parameters = new HashMap<>(more);
        parameters.putAll(Map.of(DbtProject.PARAMETER, root.toString(), Explore.BUDGET_PARAMETER, "3"));
        return Executed.method(Cases.class, method, parameters);
    }

    @Test
    void eachTouchedModelIsATest() {
        Repository.ofPrices(root, "").commit().edit(Repository.MODEL, Repository.GUARD, "");

        Executed executed = run("againstMain", Map.of(ChangedModels.BASE_PARAMETER, "overruled"));

        assertThat(executed.results()
                        .testEvents()
                        .started()
                        .map(event -> event.getTestDescriptor().getDisplayName()))
                .containsExactly("prices");
        assertThat(executed.failure())
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("models/prices.sql changed", "product_id 2");
    }

    @Test
    void aFailureNamesItsReport(@TempDir Path output) {
        Repository.ofPrices(root, "").commit().edit(Repository.MODEL, Repository.GUARD, "");
        Map<String, String> parameters = Map.of(DbtProject.PARAMETER, root.toString(), Explore.BUDGET_PARAMETER, "3");

        assertThat(ReportTest.reportOf(Executed.publishing(Cases.class, "againstMain", parameters, output)
                        .failure()))
                .content(StandardCharsets.UTF_8)
                .contains("✗ written over by an older version");
    }

    @Test
    void theBaseMayComeFromAParameterAndMustComeFromSomewhere() {
        Repository.ofPrices(root, "").commit();

        run("configured", Map.of(ChangedModels.BASE_PARAMETER, "main")).assertPassed();
        assertThat(run("configured", Map.of()).failure()).hasMessageContaining("lockstep.base");
    }
}
