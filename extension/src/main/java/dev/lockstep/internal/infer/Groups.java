package dev.lockstep.internal.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Slots that have been found to belong together. */
final class Groups {
    private final Map<Slot, List<Slot>> groups = new HashMap<>();

    List<Slot> of(Slot slot) {
        return groups.computeIfAbsent(slot, key -> new ArrayList<>(List.of(key)));
    }

    void join(List<Slot> slots) {
        for (Slot slot : slots) {
            List<Slot> into = of(slots.get(0));
            if (!into.contains(slot)) {
                List<Slot> joining = of(slot);
                into.addAll(joining);
                joining.forEach(member -> groups.put(member, into));
            }
        }
    }
}
