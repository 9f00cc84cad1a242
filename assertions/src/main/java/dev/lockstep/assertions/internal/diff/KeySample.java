package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Sql;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A share of all keys, chosen by a hash of the key alone, so that a key once in it stays in it. */
public record KeySample(double fraction) {
    private static final long HASHES = 1L << 48;

    public KeySample {
        if (!(fraction > 0 && fraction <= 1)) {
            throw new LockstepException(
                    "A sample of keys is a fraction above 0 and at most 1, such as 0.01, not " + fraction + ".");
        }
    }

    public String phrase() {
        return "a "
                + BigDecimal.valueOf(fraction)
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString() + "% sample of keys";
    }

    /** The condition for a side with this key, to be compared with a side that has {@code otherKey}. */
    String condition(Dialect dialect, List<Column> key, List<Column> otherKey) {
        List<String> texts = new ArrayList<>();
        for (Column column : key) {
            String otherType = otherKey.get(texts.size()).type();
            String text = dialect.stableText(Sql.name(column.name()), column.type(), otherType);
            texts.add("coalesce(" + dialect.text(text) + ", '')");
        }
        String hash = "substr(md5(" + String.join(" || '|' || ", texts) + "), 1, 12)";
        long last = (long) Math.ceil(fraction * HASHES) - 1;
        return dialect.text(hash) + " <= " + Sql.literal(String.format(Locale.ROOT, "%012x", last));
    }
}
