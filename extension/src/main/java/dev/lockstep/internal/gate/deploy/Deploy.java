package dev.lockstep.internal.gate.deploy;

import org.jspecify.annotations.Nullable;

/**
 * What would happen if the change were deployed onto the table that the base has built.
 *
 * @param summary a line that follows the verdict
 * @param details the stale rows or the error; may be empty
 * @param acknowledgement why a full refresh is known to be coming; null if nobody has said so
 */
public record Deploy(
        Verdict verdict,
        String summary,
        String details,
        @Nullable String acknowledgement) {
    public enum Verdict {
        SAFE("safe to deploy"),
        NEEDS_FULL_REFRESH("needs --full-refresh"),
        FAILS("fails on deploy"),
        UNCHECKED("deploy not checked");

        private final String label;

        Verdict(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    static Deploy of(Verdict verdict, String summary) {
        return new Deploy(verdict, summary, "", null);
    }

    public boolean blocks() {
        return verdict != Verdict.SAFE && acknowledgement == null;
    }

    public String label() {
        return verdict.label() + (acknowledgement == null ? "" : " (acknowledged)");
    }
}
