package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.aim.Timing;
import dev.lockstep.internal.explore.promise.Promises;

/** All that histories are made from. */
public record Stock(Rules rules, Palette palette, Baseline baseline) {
    /** The baseline's rows and their run, which is how a guess at a baseline is tried. */
    public History baselineHistory() {
        return draft().all(1).history();
    }

    public Promises promises() {
        return rules.promises();
    }

    public Timing timing() {
        return rules.timing();
    }

    /** With histories that start at the first midnight or, for microbatches, as a window does. */
    Stock fromMidnight() {
        return new Stock(
                rules,
                palette,
                baseline.startingAt(
                        timing().windows() > 0
                                ? timing().earliestRun()
                                : baseline.start().toLocalDate().plusDays(1).atStartOfDay()));
    }

    /** A history with a first run and no rows yet. */
    Draft draft() {
        return new Draft(this, baseline.start());
    }
}
