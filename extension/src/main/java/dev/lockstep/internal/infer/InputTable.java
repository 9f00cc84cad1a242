package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table whose columns are being found out. It gains each one that the SQL asks of it. */
final class InputTable implements Shape {
    final String name;
    private final Map<String, Slot> slots = new LinkedHashMap<>();
    private final Map<String, String> likelyTypes = new HashMap<>();
    private boolean complete;

    InputTable(String name) {
        this.name = name;
    }

    Slot slot(String column) {
        return slots.computeIfAbsent(Names.lower(column), key -> {
            Slot slot = new Slot(column, null);
            slot.likelyType = likelyTypes.getOrDefault(key, "");
            return slot;
        });
    }

    /** A column that the table probably has. It is added only if it is read. */
    void expect(String column, String type) {
        likelyTypes.put(Names.lower(column), type);
        Slot slot = slots.get(Names.lower(column));
        if (slot != null && slot.origin != Origin.SCENARIO) {
            slot.likelyType = type;
        }
    }

    /** From now on it gains no column. */
    void close() {
        complete = true;
    }

    /** Puts these columns first, in this order. */
    void arrange(List<String> order) {
        Map<String, Slot> before = new LinkedHashMap<>(slots);
        slots.clear();
        order.stream().map(Names::lower).filter(before::containsKey).forEach(key -> slots.put(key, before.get(key)));
        slots.values().forEach(slot -> slot.aligned = true);
        slots.putAll(before);
    }

    Collection<Slot> slots() {
        return slots.values();
    }

    @Override
    public @Nullable Term find(String column) {
        Slot slot = slots.get(Names.lower(column));
        return slot == null ? null : slot.term;
    }

    @Override
    public List<Opening> openings(String column) {
        return complete
                ? List.of()
                : List.of(new Opening(name, likelyTypes.containsKey(Names.lower(column)), () -> slot(column).term));
    }

    @Override
    public List<String> names() {
        return slots.values().stream().map(slot -> slot.name).toList();
    }
}
