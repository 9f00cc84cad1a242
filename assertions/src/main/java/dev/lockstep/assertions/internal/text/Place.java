package dev.lockstep.assertions.internal.text;

import dev.lockstep.assertions.LockstepException;

/**
 * Where a user wrote something.
 *
 * @param file a path, or a description such as {@code @Batch 2 of PriceTest.keepsLatePrices}
 * @param line counted from 1; 0 when the whole file is meant
 */
public record Place(String file, int line) {
    public static Place of(String file) {
        return new Place(file, 0);
    }

    /** The place of the given line, counted from 1, of a text that starts here. */
    public Place lineOfText(int textLine) {
        return new Place(file, Math.max(line, 1) + textLine - 1);
    }

    public LockstepException error(String message) {
        return new LockstepException(this + ": " + message);
    }

    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : file;
    }
}
