package dev.lockstep.internal.explain;

import static dev.lockstep.internal.explain.Fate.ABSENT;
import static dev.lockstep.internal.explain.Fate.INSERTED;
import static dev.lockstep.internal.explain.Fate.NOT_SELECTED;
import static dev.lockstep.internal.explain.Fate.OLDER_VERSION;
import static dev.lockstep.internal.explain.Fate.SELECTED;
import static dev.lockstep.internal.explain.Fate.UNTOUCHED;
import static dev.lockstep.internal.explain.Fate.WRITTEN_OVER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Path LAB = Path.of("src/test/resources/conformance/lab");
    private static final Path ZOO = Path.of("src/test/resources/zoo");

    @Test
    void tellsEachKeysFateInEachBatch() {
        History history = record(LAB, "scenarios/prices_unguarded.yml");

        assertThat(history.key()).containsExactly("product_id");
        assertThat(fates(history, "1")).startsWith(INSERTED, UNTOUCHED, UNTOUCHED);
        assertThat(fates(history, "2")).startsWith(INSERTED, WRITTEN_OVER, OLDER_VERSION);
        assertThat(fates(history, "6")).startsWith(ABSENT, INSERTED, UNTOUCHED);
    }

    @Test
    void keepsWhatEachRunSawAndLeft() {
        Step second = record(LAB, "scenarios/prices_by_updated_at.yml").steps().get(1);

        assertThat(second.incremental()).isTrue();
        assertThat(second.inputs().get("raw.raw_prices").total()).isEqualTo(9);
        assertThat(second.increment().rows()).hasSize(4);
        assertThat(second.table().rows()).hasSize(7);
        assertThat(second.fullRefresh().rows()).hasSize(9);
        assertThat(second.sql().get(0).text()).contains("max(seen.updated_at)");
        assertThat(second.fullRefreshSql().text()).doesNotContain("max(");
    }

    @Test
    void leavesAuditColumnsOut() {
        History history = record(ZOO, "witnesses/fct_parcel_scans.yml");

        assertThat(history.columns()).contains("scanned_at").doesNotContain("built_at");
        assertThat(fates(history, "1")).containsExactly(INSERTED, SELECTED);
        assertThat(fates(history, "2")).containsExactly(ABSENT, NOT_SELECTED);
    }

    @Test
    void followsASampleOfKeysThroughLargeTables() {
        History history = History.record(Project.load(LAB), ScenarioFile.parse("""
                model: staff_merge
                columns: {raw.staff: {a: integer, b: integer, c: integer}}
                batches:
                  - sql: insert into {{ source('raw', 'staff') }} select range, 1, 1 from range(5000)
                  - sql: update {{ source('raw', 'staff') }} set c = 2
                """, Path.of("large.yml")));

        assertThat(history.isWhole()).isFalse();
        assertThat(history.steps().get(1).table().total()).isEqualTo(5000);
        assertThat(history.keys())
                .hasSize(20)
                .allSatisfy(key ->
                        assertThat(key.moments()).extracting(Moment::fate).containsExactly(INSERTED, WRITTEN_OVER));
    }

    private static History record(Path project, String scenario) {
        return History.record(Project.load(project), ScenarioFile.read(project.resolve(scenario)));
    }

    private static List<Fate> fates(History history, String key) {
        return history.keys().stream()
                .filter(each -> each.key().cells().equals(List.of(key)))
                .flatMap(each -> each.moments().stream())
                .map(Moment::fate)
                .toList();
    }
}
