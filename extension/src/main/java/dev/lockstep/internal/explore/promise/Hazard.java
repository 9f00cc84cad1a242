package dev.lockstep.internal.explore.promise;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.util.Arrays;
import java.util.List;

/** What is tried only on a source that asks for it. */
public enum Hazard {
    DELETES,
    SPLIT_LOADS,
    FUTURE_ROWS;

    public String word() {
        return Names.lower(name());
    }

    static Hazard named(String word, Place place) {
        List<String> words = Arrays.stream(values()).map(Hazard::word).toList();
        if (!words.contains(word)) {
            throw place.error("'" + word + "' is not a hazard." + Names.hint(word, words));
        }
        return values()[words.indexOf(word)];
    }
}
