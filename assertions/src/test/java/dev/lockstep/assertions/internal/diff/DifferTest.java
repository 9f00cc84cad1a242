package dev.lockstep.assertions.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.internal.check.Allowances;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DifferTest {
    @Test
    void showsChangedCellsSideBySide() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:")) {
            Differ differ = new Differ(connection);
            for (String type : List.of("int", "double")) {
                Diff diff = differ.compare(
                        new Side(
                                "incremental",
                                "(select id, p::" + type + " p from (values (4, 1), (2, 2), (2, 3)) t(id, p))"),
                        new Side(
                                "full refresh", "(select id, p::" + type + " p from (values (4, 7), (2, 2)) t(id, p))"),
                        List.of("id"),
                        Allowances.NONE);
                assertThat(diff.summary()).isEqualTo("2 of 3 rows");
            }
            assertThat(differ.sample("(select 1 a)").table()).isEqualTo("  a\n  1");
            assertThat(differ.duplicates("(select 1 a from range(2))", List.of("a"), Allowances.NONE)
                            .rows())
                    .isEqualTo(2);
        }
    }
}
