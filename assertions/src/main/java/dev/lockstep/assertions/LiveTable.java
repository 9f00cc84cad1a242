package dev.lockstep.assertions;

import dev.lockstep.assertions.internal.diff.Differ;
import dev.lockstep.assertions.internal.diff.Side;
import java.sql.Connection;
import java.util.Objects;
import java.util.regex.Pattern;
import org.assertj.core.api.AssertProvider;

/** A table, view or query in a database. Checks only read it, and the connection stays yours to close. */
public final class LiveTable implements AssertProvider<LiveTableAssert> {
    private static final String NAME_PART = "(?:[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*+|(?:\"[^\"]*+\")++)";
    private static final Pattern NAME = Pattern.compile(NAME_PART + "(?:\\." + NAME_PART + "){0,3}");

    private final Connection connection;
    private final Side side;

    private LiveTable(Connection connection, Side side) {
        this.connection = Objects.requireNonNull(connection, "connection");
        this.side = side;
    }

    /** A table or view, named as in SQL: {@code analytics.orders} or {@code analytics."Order Lines"}. */
    public static LiveTable table(Connection connection, String name) {
        return new LiveTable(connection, named(name));
    }

    public static LiveTable query(Connection connection, String sql) {
        return new LiveTable(connection, Side.ofQuery("the query", sql));
    }

    @Override
    public LiveTableAssert assertThat() {
        return new LiveTableAssert(this);
    }

    @Override
    public String toString() {
        return side.label();
    }

    Differ differ() {
        return new Differ(connection);
    }

    Side side() {
        return side;
    }

    static Side named(String name) {
        String stripped = name.strip();
        if (!NAME.matcher(stripped).matches()) {
            throw new LockstepException("'" + name + "' is not a table's name. Put each part that has spaces or signs"
                    + " in double quotes, and give a query to query(...) or matchesQuery(...).");
        }
        return new Side(stripped, stripped);
    }
}
