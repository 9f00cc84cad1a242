package dev.lockstep.benchmark;

import static dev.lockstep.assertions.LiveTable.table;
import static dev.lockstep.assertions.LockstepAssertions.assertThat;

import dev.lockstep.assertions.LiveTableAssert;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Times the live-table checks beside the plain SQL that counts the same differences. Run it with {@code -Xmx256m}.
 *
 * <p>Arguments: the number of rows (10 million) and of rounds (1; the best counts). It runs on the PostgreSQL in
 * {@code LOCKSTEP_POSTGRES_URL} if that is set, and otherwise on DuckDB.
 */
public final class LiveTableBenchmark {
    private interface Work {
        void run() throws SQLException;
    }

    private final Connection connection;
    private final int rounds;
    private final Map<String, Double> plainSeconds = new HashMap<>();

    private LiveTableBenchmark(Connection connection, int rounds) {
        this.connection = connection;
        this.rounds = rounds;
    }

    public static void main(String[] args) throws SQLException {
        long rows = args.length > 0 ? Long.parseLong(args[0]) : 10_000_000;
        int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 1;
        String url = System.getenv().getOrDefault("LOCKSTEP_POSTGRES_URL", "jdbc:duckdb:");
        try (Connection connection = DriverManager.getConnection(url)) {
            new LiveTableBenchmark(connection, rounds).run(rows);
        }
    }

    private void run(long rows) throws SQLException {
        System.out.printf(
                Locale.ROOT,
                "%s %s, %d rows, heap limit %d MB%n%-26s %10s %10s %6s%n",
                connection.getMetaData().getDatabaseProductName(),
                connection.getMetaData().getDatabaseProductVersion(),
                rows,
                Runtime.getRuntime().maxMemory() >> 20,
                "check",
                "lockstep s",
                "plain s",
                "ratio");
        create("live", rows, "0");
        create("same", rows, "0");
        create("few", rows, "case when i % 100000 = 0 then 1 else 0 end");
        create("other", rows, "1");

        time(
                "no duplicate keys",
                true,
                live -> live.noDuplicateKeys("id"),
                "select count(*) from (select id from live group by id having count(*) > 1) d");
        time("equal", true, live -> live.withKey("id").matchesTable("same"), exceptAll("same"));
        time("1 in 100,000 differs", false, live -> live.withKey("id").matchesTable("few"), exceptAll("few"));
        time("all differ", false, live -> live.withKey("id").matchesTable("other"), exceptAll("other"));
        time("all differ, no key", false, live -> live.matchesTable("other"), exceptAll("other"));
        time(
                "equal, 1% sample",
                true, live -> live.withKey("id").onSampleOfKeys(0.01).matchesTable("same"), exceptAll("same"));
    }

    private void create(String name, long rows, String drift) throws SQLException {
        execute("create temp table " + name + " as select i as id, 'customer ' || i % 50000 as customer,"
                + " cast(i % 9973 + " + drift + " as decimal(12,2)) as amount, cast(i as float8) / 7 as rate,"
                + " timestamp '2026-01-01' + i * interval '1 second' as updated_at"
                + " from generate_series(1, " + rows + ") t(i)");
        execute("analyze " + name);
    }

    private static String exceptAll(String reference) {
        return "select count(*) from ((select * from live except all select * from " + reference + ") union all"
                + " (select * from " + reference + " except all select * from live)) d";
    }

    private void time(String name, boolean holds, Consumer<LiveTableAssert> check, String plainSql)
            throws SQLException {
        double ours = seconds(() -> {
            if (holds(check) != holds) {
                throw new IllegalStateException("Wrong verdict: " + name);
            }
        });
        if (!plainSeconds.containsKey(plainSql)) {
            plainSeconds.put(plainSql, seconds(() -> execute(plainSql)));
        }
        double plain = plainSeconds.get(plainSql);
        System.out.printf(Locale.ROOT, "%-26s %10.2f %10.2f %6.2f%n", name, ours, plain, ours / plain);
    }

    private boolean holds(Consumer<LiveTableAssert> check) {
        try {
            check.accept(assertThat(table(connection, "live")));
            return true;
        } catch (AssertionError failure) {
            return false;
        }
    }

    private double seconds(Work work) throws SQLException {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e9;
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
