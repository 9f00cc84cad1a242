package dev.lockstep.assertions.internal.check;

/**
 * A check as it was asked for.
 *
 * @param batch the one batch, from 1, after which it must hold; {@link #USUAL_BATCHES} for every batch or, for a check
 *     on a single state, the last
 */
public record Request(Check check, Allowances allowances, int batch) {
    public static final int USUAL_BATCHES = 0;

    public static Request of(Check check) {
        return new Request(check, Allowances.NONE, USUAL_BATCHES);
    }
}
