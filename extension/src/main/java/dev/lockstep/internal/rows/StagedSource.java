package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.rows.ColumnType.Kind;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Rows that DuckDB has read. They stay inside it unless a cast would change one; then they go cell by cell. */
final class StagedSource extends Source {
    private final Staging staging;
    private final List<ColumnType> types;
    private final BitSet respelt;

    /** @param respelt the columns whose values may not print as the file spells them */
    StagedSource(Table table, Staging staging, List<ColumnType> types, BitSet respelt) {
        super(table);
        this.staging = staging;
        this.types = types;
        this.respelt = respelt;
    }

    @Override
    long count() {
        return Long.parseLong(
                Objects.requireNonNull(staging.aggregate("count(*)").get(0)));
    }

    @Override
    ColumnType type(int column) {
        return types.get(column);
    }

    @Override
    void insert(Connection db, String relation, List<Column> targets) {
        if (!copy(relation, targets)) {
            super.insert(db, relation, targets);
        }
    }

    private boolean copy(String relation, List<Column> targets) {
        StringJoiner values = new StringJoiner(", ");
        for (int i = 0; i < targets.size(); i++) {
            ColumnType target = ColumnType.of(targets.get(i).type());
            if (respelt.get(i) && (target.kind() == Kind.TEXT || target.kind() == Kind.OTHER)) {
                return false;
            }
            values.add(exactly("c" + i, types.get(i), target));
        }
        try {
            staging.execute(
                    RowWriter.insertInto(relation, targets) + "select " + values + " from " + staging.relation());
            return true;
        } catch (SQLException someCellNeedsALook) {
            return false;
        }
    }

    /** The value, or an error if the cast cannot be undone. */
    private static String exactly(String value, ColumnType from, ColumnType to) {
        boolean alike = from.kind() == to.kind() || (from.kind() == Kind.INTEGER && to.kind() == Kind.DECIMAL);
        boolean safe = from.sql().equalsIgnoreCase(to.sql())
                || from.kind() == Kind.UNKNOWN
                || to.kind() == Kind.TEXT
                || (alike && from.scale() <= to.scale() && from.kind() != Kind.FLOAT && from.kind() != Kind.OTHER);
        if (safe) {
            return value;
        }
        String cast = "cast(" + value + " as " + to.sql() + ")";
        return "case when cast(" + cast + " as " + from.sql() + ") is distinct from " + value
                + " then error('changed') else " + cast + " end";
    }

    @Override
    @Nullable
    LocalDateTime newestTime(List<Column> targets) {
        StringJoiner newest = new StringJoiner(", ", "greatest(null::bigint, ", ")").setEmptyValue("null");
        for (int i = 0; i < targets.size(); i++) {
            if (ColumnType.of(targets.get(i).type()).isPointInTime()
                    && types.get(i).kind() != Kind.UNKNOWN) {
                if (!types.get(i).isPointInTime()) {
                    return super.newestTime(targets);
                }
                String limit = Sql.literal(Times.format(Times.FAR_FUTURE));
                newest.add("epoch_us(max(c%s) filter (c%s < %s and isfinite(c%s)))".formatted(i, i, limit, i));
            }
        }
        String micros = staging.aggregate(newest + ", count(*)").get(0);
        return micros == null
                ? null
                : LocalDateTime.ofEpochSecond(0, 0, ZoneOffset.UTC).plus(Long.parseLong(micros), ChronoUnit.MICROS);
    }
}
