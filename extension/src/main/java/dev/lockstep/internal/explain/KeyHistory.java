package dev.lockstep.internal.explain;

import java.util.List;

/**
 * What became of one key.
 *
 * @param key its cells in {@link History#key()}; for a model with no key, the whole row
 * @param moments one for each of {@link History#steps()}
 */
public record KeyHistory(Row key, List<Moment> moments) {
    /** Whether some step left the key wrong, or selected it twice. */
    public boolean hasFault() {
        return moments.stream().anyMatch(moment -> moment.fate().isFault());
    }
}
