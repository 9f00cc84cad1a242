package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.yaml.Props;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** BigQuery's {@code partition_by} config. */
public record Partitioning(
        String field, String dataType, String granularity, Props range, boolean byIngestion, boolean copied) {

    /** Empty if there is none. */
    public static Optional<Partitioning> parse(@Nullable Object config) {
        if (config == null) {
            return Optional.empty();
        }
        Props given = Props.of(config);
        if (!given.has("field")) {
            throw new DbtError(
                    "Invalid partition_by config: expected a dictionary with \"field\" and \"data_type\" keys, but got "
                            + config + ".");
        }
        return Optional.of(new Partitioning(
                Names.lower(given.text("field", "")),
                Names.lower(given.text("data_type", "date")),
                Names.lower(given.text("granularity", "day")),
                given.child("range"),
                given.flag("time_ingestion_partitioning", false),
                given.flag("copy_partitions", false)));
    }

    boolean isRange() {
        return dataType.equals("int64");
    }

    /** The expression that the table is partitioned by. The alias may be empty. */
    public String render(String alias) {
        String column = alias.isEmpty() ? field : alias + "." + field;
        return isRange() || isByDate() ? column : dataType + "_trunc(" + column + ", " + granularity + ")";
    }

    /** The start of a row's partition. */
    public String start(String alias) {
        String value = render(alias);
        if (isRange() && range.has("interval")) {
            return "(" + value + " - mod(" + value + " - (" + range.get("start") + "), " + range.get("interval") + "))";
        }
        return isByDate() ? "date(" + value + ")" : value;
    }

    private boolean isByDate() {
        return dataType.equals("date") && granularity.equals("day");
    }
}
