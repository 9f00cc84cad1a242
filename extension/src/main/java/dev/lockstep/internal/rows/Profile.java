package dev.lockstep.internal.rows;

import java.util.List;
import java.util.stream.Stream;

/** What the cells of a table show. */
final class Profile {
    private final List<ColumnProfile> columns;
    private Habits shared = Habits.UNKNOWN;
    private long rows;

    Profile(Table table) {
        columns =
                Stream.generate(ColumnProfile::new).limit(table.header().size()).toList();
        table.scan(row -> {
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i).add(row.cells().get(i), row.quoted().get(i));
            }
            rows++;
            return true;
        });
        for (ColumnProfile column : columns) {
            // A stray "1,5" among words says nothing about the numbers beside it.
            shared = column.isText() ? shared : shared.and(column.habits());
        }
    }

    long rows() {
        return rows;
    }

    Habits habits(int column) {
        return columns.get(column).habits().orElse(shared);
    }

    ColumnType type(int column) {
        return columns.get(column).type(habits(column));
    }
}
