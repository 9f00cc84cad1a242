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

    /** A history with a first run and no rows yet. */
    Draft draft() {
        return new Draft(this, baseline.start());
    }
}
