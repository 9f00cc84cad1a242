package dev.lockstep.internal.explore.history;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.UUID;

/** Each history has random numbers of its own, so that it does not matter which thread makes it, or when. */
final class Seeds {
    private Seeds() {}

    /** {@link Random} is specified to the bit, but its first numbers are alike for seeds that are. */
    static Random random(long seed, int index) {
        byte[] both = (seed + "/" + index).getBytes(StandardCharsets.UTF_8);
        return new Random(UUID.nameUUIDFromBytes(both).getLeastSignificantBits());
    }
}
