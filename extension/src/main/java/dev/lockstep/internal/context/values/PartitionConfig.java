package dev.lockstep.internal.context.values;

import dev.lockstep.internal.jinja.Arguments;
import dev.lockstep.internal.jinja.JinjaFunction;
import dev.lockstep.internal.jinja.JinjaObject;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.Partitioning;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What BigQuery's {@code adapter.parse_partition_by} gives. */
public record PartitionConfig(Partitioning partitioning) implements JinjaObject {
    /** At parse time a config reads as empty text. */
    public static Object parse(Object config) {
        return Partitioning.parse(Py.truthy(config) ? Py.toJava(config) : null)
                .<Object>map(PartitionConfig::new)
                .orElse(None.NONE);
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "field" -> partitioning.field();
            case "data_type" -> partitioning.dataType();
            case "granularity" -> partitioning.granularity();
            case "range" ->
                partitioning.range().values().isEmpty()
                        ? None.NONE
                        : Py.fromJava(partitioning.range().values());
            case "time_ingestion_partitioning" -> partitioning.byIngestion();
            case "copy_partitions" -> partitioning.copied();
            case "data_type_for_partition" -> Values.constant(partitioning.dataType());
            case "render" -> (JinjaFunction) arguments -> partitioning.render(alias(arguments));
            case "render_wrapped" -> (JinjaFunction) arguments -> partitioning.start(alias(arguments));
            default -> null;
        };
    }

    private static String alias(Arguments arguments) {
        return Objects.requireNonNullElse(Values.text(arguments.optional(0, "alias", None.NONE)), "");
    }
}
