package dev.lockstep.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptDatabaseTest {
    private static final String TWO_BATCHES =
            "  - insert: {raw.events: [{id: 1}]}\n  - insert: {raw.events: [{id: 2}]}\n";

    @TempDir
    Path folder;

    private static List<String> query(Path file, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("attach " + Sql.literal(file.toString()) + " as f (read_only); use f");
            List<String> values = new ArrayList<>();
            ResultSet rows = statement.executeQuery(sql);
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    private Path keep(ReportEntry entry) {
        return KeptDatabase.keep(List.of(entry), folder.resolve("kept")).get(0);
    }

    @Test
    void holdsTheInputsAndBothBuildsOfEachFailure() throws SQLException {
        ReportEntry late = Samples.price("failing/late_delivery.yml");
        Path odd = folder.resolve("it's; here");
        List<ReportEntry> entries =
                List.of(late, Samples.price("scenarios/unguarded.yml"), late, Samples.price("missing.yml"));
        KeptDatabase.keep(entries, odd);
        List<Path> files = KeptDatabase.keep(entries, odd);

        assertThat(odd.toFile().list())
                .containsExactlyInAnyOrder("failing_late_delivery.duckdb", "failing_late_delivery_2.duckdb");
        assertThat(query(files.get(0), "select price from incremental where product_id = 4"))
                .containsExactly("100004");
        assertThat(query(files.get(0), "select price from (from full_refresh except from incremental)"))
                .containsExactly("444000");
        assertThat(query(files.get(0), "select count(*) from inputs.\"raw.raw_prices\""))
                .containsExactly("3");
        assertThat(query(files.get(0), "select concat_ws(' ', model, batch) from about"))
                .containsExactly("latest_price 2");
    }

    @Test
    void valuesKeepTheirTypes() throws IOException, SQLException {
        String values = """
                0.1::double + 0.2 as "a""b", 1.50::decimal(9, 2) as d, timestamptz '2026-01-01 10:00:00.123456+02' as t,
                ['a, b', 'NULL', null, '', ' it''s ]'] as l, {'x y': [1], 'z': 'p:q'} as s, map {'k=': 1} as m, '\\x00\\xFF'::blob as b,
                '' as empty, null::date as nothing, interval 90 minute as i, '{"a": 1}'::json as j, 'x'::enum('x', 'y') as e
                """;
        Path file = keep(Samples.model(
                folder, "{{ config(materialized='incremental') }} select id, " + values + " from EVENTS", TWO_BATCHES));

        assertThat(query(file, "select count(*) from incremental")).containsExactly("3");
        assertThat(query(file, "select count(*) from before_run")).containsExactly("1");
        assertThat(query(file, "select * exclude (id) from incremental except select " + values))
                .isEmpty();
        assertThat(query(file, "select column_type from (describe select * exclude (id) from full_refresh)"))
                .isEqualTo(query(file, "select column_type from (describe select " + values + ")"));
    }

    @Test
    void aRerunIsKeptBeforeAndAfter() throws IOException, SQLException {
        Path file = keep(Samples.model(
                folder,
                "{{ config(materialized='incremental') }} select id from EVENTS",
                TWO_BATCHES + "checks: [idempotentUnderRerun]\n"));

        assertThat(query(file, "select id from before_run")).containsExactly("1");
        assertThat(query(file, "select id from incremental")).containsExactly("1", "1");
    }

    @Test
    void aFirstRunThatFailsLeavesTheInputs() throws IOException, SQLException {
        Path file = keep(Samples.model(
                folder, "{{ config(materialized='incremental') }} select error('no') as x from EVENTS", TWO_BATCHES));

        assertThat(query(file, "select table_name from duckdb_tables() order by 1"))
                .containsExactly("about", "raw.events");
    }

    @Test
    void theModelStillCannotWriteAFile() throws IOException {
        ReportEntry failed =
                Samples.model(folder, "{{ config(materialized='incremental') }} select id from EVENTS", TWO_BATCHES);
        Path leak = folder.resolve("kept/leak.csv");
        Project writing = failed.project()
                .withFiles(Map.of(
                        "models/m.sql",
                        "{{ config(materialized='incremental') }} {% do run_query(\"copy (select 1) to '"
                                + leak.toString().replace('\\', '/') + "'\") %} select 1 as id"));

        assertThatThrownBy(() -> keep(new ReportEntry(writing, "m", "m", failed.spec(), failed.outcomes())))
                .isInstanceOf(LockstepException.class)
                .hasMessageContaining("cannot reach files");
        assertThat(folder.resolve("kept")).isEmptyDirectory();
    }
}
