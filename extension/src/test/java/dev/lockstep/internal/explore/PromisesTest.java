package dev.lockstep.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioWriter;
import dev.lockstep.internal.spec.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromisesTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final int HISTORIES = Integer.getInteger("lockstep.promiseHistories", 60);

    /** Between them, these models read every kind of promise. */
    @ParameterizedTest
    @CsvSource({
        "zoo, fct_order_lines",
        "zoo, fct_wishlist_items",
        "zoo, agg_app_activity_daily",
        "zoo, dim_parcels",
        "zoo, fct_stock_moves",
        "fleet-zoo, trip_details",
        "fleet-zoo, dock_history",
        "fleet-zoo, takings_by_day",
        "fleet-zoo, alert_log",
        "fleet-zoo, bike_register",
        "fleet-zoo, signal_by_hour"
    })
    void everyHistoryKeepsThem(String zoo, String model) {
        Project project = Project.load(RESOURCES.resolve(zoo));
        PromiseChecker checker = new PromiseChecker(project);

        assertThat(Explorer.histories(project, Settings.DEFAULT, model, new Explorer.Options(1, HISTORIES, null)))
                .hasSize(HISTORIES)
                .allSatisfy(history -> assertThat(checker.broken(history))
                        .as(() -> ScenarioWriter.write(history))
                        .isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            fct_parcel_scans; 2026-12-08 10:00:00; 2026-12-08 09:00:00; max_lateness
            fct_parcel_scans; 2       | 2; 1       | 2; unique
            fct_parcel_scans; packed; lost; accepted_values
            fct_parcel_scans; | 2026-12-10 09:30:00; | 2026-12-10 09:00:00; load times rise
            fct_parcel_scans; now: 2026-12-10 09:30:00; now: 2026-12-10 09:20:00; load after the clock
            fct_parcel_scans; 2026-12-08 10:00:00; 2026-12-11 10:00:00; event after its load
            fct_channel_orders; channel = 'staff_test'; ordered_at = '2026-12-01'; immutable
            fct_channel_orders; channel = 'staff_test'; channel = null; not_null
            fct_channel_orders; channel = 'staff_test'; order_id = 2; a row went away
            fct_channel_orders; 1           | NULL; 2           | NULL; relationships
            """)
    void theCheckerSeesABrokenPromise(String witness, String from, String to, String promise) throws IOException {
        Path file = RESOURCES.resolve("zoo/witnesses/" + witness + ".yml");
        PromiseChecker checker = new PromiseChecker(Project.load(RESOURCES.resolve("zoo")));

        assertThat(checker.broken(ScenarioFile.read(file))).isEmpty();
        assertThat(checker.broken(ScenarioFile.parse(Files.readString(file).replace(from, to), file)))
                .contains(promise);
    }
}
