package dev.lockstep.internal.gate;

import dev.lockstep.assertions.internal.text.Place;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of several machines that share the work. The index counts from 1. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public static Shard parse(String text, Place place) {
        Matcher parts = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})").matcher(text.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw place.error("a shard is written I/N with I from 1 to N, as in 2/4, not '" + text + "'.");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Deals the items out in turn, so every machine must have the same list. */
    <T> List<T> of(List<T> items) {
        return IntStream.range(0, items.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(items::get)
                .toList();
    }
}
