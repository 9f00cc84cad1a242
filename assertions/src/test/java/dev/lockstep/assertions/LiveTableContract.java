package dev.lockstep.assertions;

import static dev.lockstep.assertions.LiveTable.query;
import static dev.lockstep.assertions.LiveTable.table;
import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

abstract class LiveTableContract extends OnDatabase {
    private static final String THOUSAND = "select i as id, 1 as v from generate_series(1, 1000) t(i)";

    private LiveTable orders;

    @BeforeEach
    void createOrders() throws SQLException {
        execute("create temp table orders as "
                + values("order_id, amount, note", "(1, 10.00, '5%d off'), (2, 20.00, null), (3, 30.00, 'c')"));
        execute("create temp table \"Orders Rebuilt\" as "
                + values("order_id, amount, note", "(1, 10.00, '9%s off'), (2, 20.01, null)"));
        orders = table(connection, "orders");
    }

    @Test
    void passesOnEqualRows() {
        assertThat(orders)
                .withKey("order_id")
                .noDuplicateKeys()
                .matchesQuery("select note, amount, order_id from orders order by 3 desc; -- newest first\n")
                .matchesQuery("with o as (select * from orders) select * from o -- no semicolon");
    }

    @Test
    void saysWhatDiffersAndGivesTheIdeBothSides() {
        assertThatThrownBy(() -> assertThat(orders)
                        .as("weekly")
                        .withKey("order_id")
                        .withTolerance(0.01, "amount")
                        .matchesTable("\"Orders Rebuilt\""))
                .hasMessage("%s", """
                        [weekly] orders differs from "Orders Rebuilt": 2 of 3 rows

                          order_id | column | orders  | "Orders Rebuilt"
                          1        | note   | 5%d off | 9%s off

                          only in orders:
                          order_id | amount | note
                          3        | 30.00  | c

                        Checked: amount within 0.01.""")
                .isInstanceOfSatisfying(AssertionFailedError.class, failure -> {
                    assertThat(failure.getActual().getStringRepresentation()).contains("5%d off");
                    assertThat(failure.getExpected().getStringRepresentation()).contains("9%s off");
                });
    }

    @Test
    void overlooksOnlyWhatItIsToldTo() {
        assertThat(orders)
                .ignoringColumns("note")
                .withTolerance(0.01)
                .where("order_id < 3 -- still open")
                .where("amount > 0 or amount is null")
                .matchesTable("\"Orders Rebuilt\"");
        assertThatThrownBy(() -> assertThat(orders)
                        .ignoringColumns("note")
                        .where("order_id < 3")
                        .matchesTable("\"Orders Rebuilt\""))
                .hasMessageContaining("1 of 2 rows")
                .hasMessageEndingWith("Checked: ignoring note; where order_id < 3.");
    }

    @Test
    void findsDuplicateKeys() {
        LiveTable doubled = query(connection, "select * from orders union all select * from \"Orders Rebuilt\"");

        assertThat(doubled).noDuplicateKeys("note", "amount");
        assertThatThrownBy(() -> assertThat(doubled).noDuplicateKeys("order_id", "note"))
                .hasMessage("""
                        the query has 1 duplicate key in 2 of 5 rows

                          order_id | note | rows
                          2        | NULL | 2""");
    }

    @Test
    void comparingNothingIsNoPass() {
        assertThatThrownBy(() -> assertThat(orders).where("order_id > 9").matchesTable("orders"))
                .isInstanceOf(AssertionError.class)
                .hasMessage("orders and orders have no rows, so nothing was compared\n\nChecked: where order_id > 9.");
        assertThatThrownBy(() -> assertThat(orders).onSampleOfKeys(0.000001).noDuplicateKeys("order_id"))
                .isInstanceOf(AssertionError.class)
                .hasMessage("orders has no rows, so no key was checked\n\nChecked: a 0.0001% sample of keys.");
    }

    /** The count is that of the ids whose MD5 is in the lowest tenth, worked out apart from any database. */
    @Test
    void samplesTheSameKeysOnEveryDatabaseAndWhateverElseIsThere() {
        assertThatThrownBy(() -> assertThat(query(connection, THOUSAND))
                        .withKey("id")
                        .onSampleOfKeys(0.1)
                        .matchesQuery(
                                "select cast(i as decimal(10,2)) as id, 2 as v from generate_series(1, 1000) t(i)"))
                .hasMessageContaining("in all 119 changed, 0 missing, 0 extra");
        assertThatThrownBy(() -> assertThat(query(connection, THOUSAND + " where i <= 500"))
                        .withKey("id")
                        .onSampleOfKeys(0.1)
                        .matchesQuery(THOUSAND))
                .hasMessageContaining("52 of 119 rows");
    }

    @Test
    void samplesInstantsAlikeInEveryTimeZone() throws SQLException {
        String hours =
                "select timestamptz '2026-11-01 00:00:00+00' + i * interval '1 hour' as at_time, null::text as part"
                        + " from generate_series(1, 1000) t(i), generate_series(1, 2) u(j)";
        for (String zone : new String[] {"UTC", "Asia/Tokyo"}) {
            execute("set timezone = '" + zone + "'");
            assertThatThrownBy(() -> assertThat(query(connection, hours))
                            .onSampleOfKeys(0.1)
                            .noDuplicateKeys("at_time", "part"))
                    .hasMessageContaining("has 100 duplicate keys");
        }
    }

    @Test
    void collectsFailuresSoftly() {
        SoftAssertions softly = new SoftAssertions();

        softly.proxy(LiveTableAssert.class, LiveTable.class, query(connection, THOUSAND))
                .withKey("v")
                .noDuplicateKeys()
                .matchesTable("orders")
                .matchesQuery(THOUSAND);

        assertThat(softly.errorsCollected())
                .satisfiesExactly(
                        first -> assertThat(first).hasMessageContaining("1 duplicate key"),
                        second -> assertThat(second).hasMessageContaining("differs from orders"));
    }

    @Test
    void saysWhichSideBroke() {
        String broken = "select order_id, amount, cast(cast(note as int) as text) as note from orders";

        assertThatThrownBy(() -> assertThat(orders).matchesTable("odrers"))
                .isInstanceOf(LockstepException.class)
                .hasMessageStartingWith("Could not read odrers: ");
        assertThatThrownBy(() -> assertThat(orders).matchesQuery(broken))
                .hasMessageStartingWith("Could not read the reference: ")
                .hasMessageContaining("5%d off");
        assertThatThrownBy(() -> assertThat(query(connection, broken)).matchesTable("orders"))
                .hasMessageStartingWith("Could not read the query: ");
    }

    @Test
    void refusesMisuse() {
        assertThatThrownBy(() -> table(connection, "select * from orders"))
                .hasMessageContaining("is not a table's name");
        assertThatThrownBy(() -> assertThat(orders).noDuplicateKeys())
                .hasMessageStartingWith("noDuplicateKeys needs a key.");
        assertThatThrownBy(() -> assertThat(orders).onSampleOfKeys(10)).hasMessageContaining("at most 1");
        assertThatThrownBy(() -> assertThat(orders).onSampleOfKeys(0.5).matchesTable("orders"))
                .hasMessageStartingWith("A sample of keys needs a key.");
        assertThatThrownBy(() -> assertThat(query(connection, "select 1::float8 as f"))
                        .onSampleOfKeys(1)
                        .noDuplicateKeys("f"))
                .hasMessageStartingWith("A sample of keys cannot use \"f\"");
    }

    @Test
    void onlyReads() throws SQLException {
        assertThatThrownBy(() -> assertThat(orders).matchesQuery("delete from orders returning *"))
                .isInstanceOf(LockstepException.class);

        execute("begin transaction read only");
        assertThatThrownBy(() -> assertThat(orders).withTolerance(0.001).matchesTable("\"Orders Rebuilt\""))
                .hasMessageContaining("3 of 3 rows");
        execute("commit");
    }
}
