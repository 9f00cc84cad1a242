package dev.lockstep.internal.rows;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** A Parquet file, copied into a staging table. */
record ParquetTable(Staging staging, List<String> header, List<ColumnType> types) implements Table {
    static Source stage(Path file, Staging staging) {
        String reader = "read_parquet(" + Staging.literal(file) + ", hive_partitioning = false)";
        List<String> header = new ArrayList<>();
        List<ColumnType> types = new ArrayList<>();
        StringJoiner aliases = new StringJoiner(", ", " as file(", ")");
        staging.query("describe from " + reader, column -> {
            aliases.add("c" + header.size());
            header.add(Objects.requireNonNull(column.get(0)));
            return types.add(ColumnType.of(Objects.requireNonNull(column.get(1))));
        });
        try {
            staging.execute("create table " + staging.relation() + " as from " + reader + aliases);
        } catch (SQLException e) {
            throw staging.place().error("cannot be read: " + RowWriter.reason(e));
        }
        return new StagedSource(new ParquetTable(staging, header, types), staging, types, new BitSet());
    }

    @Override
    public Place headerPlace() {
        return staging.place();
    }

    @Override
    public void scan(Predicate<Row> visitor) {
        BitSet text = new BitSet();
        for (int i = 0; i < types.size(); i++) {
            text.set(i, types.get(i).kind() == ColumnType.Kind.TEXT);
        }
        int[] number = {0};
        staging.query(
                "select columns(*)::varchar from " + staging.relation(),
                cells -> visitor.test(new Row(++number[0], cells, text)));
    }

    @Override
    public LockstepException error(Row row, String message) {
        return staging.place().error("row " + row.position() + ": " + message);
    }

    @Override
    public ColumnType storedType(int column) {
        return types.get(column);
    }
}
