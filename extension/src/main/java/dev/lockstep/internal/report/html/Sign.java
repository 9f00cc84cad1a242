package dev.lockstep.internal.report.html;

import dev.lockstep.internal.explain.Fate;
import dev.lockstep.internal.report.ReportEntry;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.Status;

/** A symbol and a word, which carry the meaning without the colour that goes with them. */
record Sign(String symbol, String word, String tone) {
    static final Sign KNOWN = new Sign("◆", "known fault", "warn");

    static Sign of(Status status) {
        return switch (status) {
            case PASSED -> new Sign("✓", "passed", "good");
            case FAILED -> new Sign("✗", "failed", "bad");
            case COULD_NOT_RUN -> new Sign("!", "could not run", "bad");
            case SKIPPED -> new Sign("–", "skipped", "quiet");
        };
    }

    static Sign of(Outcome outcome) {
        return !outcome.status().isBad() && outcome.witness() != null ? KNOWN : of(outcome.status());
    }

    static Sign of(ReportEntry entry) {
        return entry.faults().isEmpty() || entry.status().isBad() ? of(entry.status()) : KNOWN;
    }

    static Sign of(Fate fate) {
        return switch (fate) {
            case ABSENT -> new Sign("", "", "quiet");
            case UNTOUCHED -> new Sign("·", fate.label(), "quiet");
            case INSERTED -> new Sign("+", fate.label(), "good");
            case SELECTED -> new Sign("=", fate.label(), "quiet");
            case WRITTEN_OVER -> new Sign("↻", fate.label(), "good");
            case DELETED -> new Sign("−", fate.label(), "good");
            default -> new Sign("✗", fate.label(), "bad");
        };
    }

    Sign saying(String other) {
        return new Sign(symbol, other, tone);
    }

    void draw(Html html) {
        html.element("span class='sign " + tone + "'", (symbol + " " + word).strip());
    }
}
