package dev.lockstep.internal.scenario;

import dev.lockstep.internal.spec.BatchSpec;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The clock of each batch's run. The machine's own is never read. */
final class Clocks {
    private static final LocalDateTime WITHOUT_ANY_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

    private Clocks() {}

    /** Until a batch gives one, each run is a minute after the later of the last run and the newest time loaded. */
    static List<LocalDateTime> of(List<BatchSpec> batches, Function<BatchSpec, Optional<LocalDateTime>> newestLoaded) {
        List<LocalDateTime> clocks = new ArrayList<>();
        LocalDateTime last = null;
        boolean given = false;
        for (int i = 0; i < batches.size(); i++) {
            LocalDateTime now = batches.get(i).run().now();
            given |= now != null;
            if (now != null) {
                last = now;
            } else if (!given) {
                last = Stream.concat(Stream.ofNullable(last), newestLoaded.apply(batches.get(i)).stream())
                        .max(Comparator.naturalOrder())
                        .map(time -> time.plusMinutes(1))
                        .orElse(null);
            }
            // Runs before the first known time lead up to it.
            while (last != null && clocks.size() <= i) {
                clocks.add(last.minusMinutes((long) i - clocks.size()));
            }
        }
        while (clocks.size() < batches.size()) {
            clocks.add(WITHOUT_ANY_TIME.plusMinutes(clocks.size()));
        }
        return clocks;
    }
}
