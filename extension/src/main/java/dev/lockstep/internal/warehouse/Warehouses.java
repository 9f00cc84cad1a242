package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.util.List;
import java.util.Optional;

/** The warehouses that Lockstep stands in for. */
public final class Warehouses {
    private static final List<Warehouse> ALL = List.of(
            new DuckDb(),
            new Postgres(),
            new Redshift(),
            new Snowflake(),
            new BigQuery(),
            new Databricks(),
            new Spark(),
            new SqlServer());

    private Warehouses() {}

    public static Warehouse named(String name, Place place) {
        return find(name)
                .orElseThrow(() -> place.error(
                        "Lockstep does not know the warehouse '" + name + "'." + Names.hint(name, names())));
    }

    /** The warehouse of a profile's {@code type}. */
    public static Warehouse ofProfile(String type, Place place) {
        return find(type)
                .orElseThrow(() -> place.error("Lockstep does not know the profile's type '" + type
                        + "'. Set `warehouse` to the one that it is most like: " + String.join(", ", names()) + "."));
    }

    private static Optional<Warehouse> find(String name) {
        return ALL.stream()
                .filter(warehouse -> warehouse.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static List<String> names() {
        return ALL.stream().map(Warehouse::name).toList();
    }
}
