package dev.lockstep.internal.explore.history;

import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;

/** Changes that are stamped with one load time, and then a run. */
public record Step(LocalDateTime now, LocalDateTime loadedAt, List<Change> changes) {
    /** If not, the load time means nothing. */
    public boolean writes() {
        return changes.stream().anyMatch(change -> change.action() == Change.Action.WRITE);
    }

    Step with(List<Change> others) {
        return new Step(now, loadedAt, others);
    }

    Step plus(List<Change> more) {
        return with(Stream.concat(changes.stream(), more.stream()).toList());
    }
}
