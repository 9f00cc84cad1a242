package dev.lockstep.internal.warehouse;

import dev.lockstep.assertions.internal.text.Names;
import java.util.Locale;
import java.util.regex.Pattern;

/** How a warehouse stores a name that was written without quotes. */
public enum LetterCase {
    AS_WRITTEN,
    UPPER,
    LOWER;

    /** A name that only quotes can spell keeps its letters. */
    private static final Pattern BARE_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_$]*");

    public String of(String name) {
        if (this == AS_WRITTEN || !BARE_NAME.matcher(name).matches()) {
            return name;
        }
        return this == UPPER ? name.toUpperCase(Locale.ROOT) : Names.lower(name);
    }
}
