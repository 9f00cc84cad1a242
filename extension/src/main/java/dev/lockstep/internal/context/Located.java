package dev.lockstep.internal.context;

import dev.lockstep.assertions.internal.text.Place;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** SQL that knows which of the user's lines each of its own came from. */
public final class Located {
    private final String text;
    private final IntFunction<@Nullable Place> origins;

    Located(String text, IntFunction<@Nullable Place> origins) {
        this.text = text;
        this.origins = origins;
    }

    /** SQL that Lockstep wrote. */
    public static Located generated(String text) {
        return new Located(text, line -> null);
    }

    public String text() {
        return text;
    }

    /** Null for a line that no user wrote. Lines count from 1. */
    public @Nullable Place origin(int line) {
        return line < 1 || line > breaks(text) + 1 ? null : origins.apply(line);
    }

    public Located between(String before, String after) {
        return generated(before + "\n").then(this).then(generated("\n" + after));
    }

    /** Generated text, in which this SQL keeps its lines if it is there unchanged. */
    public Located within(String whole) {
        int start = whole.indexOf(text);
        return start < 0
                ? generated(whole)
                : generated(whole.substring(0, start))
                        .then(this)
                        .then(generated(whole.substring(start + text.length())));
    }

    Located then(Located next) {
        return new Located(text + next.text, line -> {
            int joint = breaks(text) + 1;
            Place own = origin(line);
            return own != null ? own : next.origin(line - joint + 1);
        });
    }

    Located slice(int start, int end) {
        return new Located(text.substring(start, end), line -> origin(line + breaks(text.substring(0, start))));
    }

    static int breaks(String text) {
        return (int) text.chars().filter(character -> character == '\n').count();
    }
}
