package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.util.List;

/** The warehouses that Lockstep stands in for. */
public final class Warehouses {
    private static final List<Warehouse> ALL = List.of(new DuckDb());

    private Warehouses() {}

    public static Warehouse named(String name, Place place) {
        return ALL.stream()
                .filter(warehouse -> warehouse.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> place.error("Lockstep does not know the warehouse '" + name + "'."
                        + Names.hint(name, ALL.stream().map(Warehouse::name).toList())));
    }
}
