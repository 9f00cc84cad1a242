package dev.lockstep.internal.explore.history;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** One way to write a history. Histories of one name try the same hazard. */
public record Template(String name, Supplier<History> history) {
    static final String RANDOM = "random";

    public boolean isRandom() {
        return name.equals(RANDOM);
    }

    static Template of(String name, Stock stock, Consumer<Draft> writing) {
        return new Template(name, () -> {
            Draft draft = stock.draft();
            writing.accept(draft);
            return draft.history();
        });
    }
}
