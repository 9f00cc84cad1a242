package dev.lockstep.internal.init;

import java.util.List;

/**
 * One way of choosing rows. No one way gets through every model's filters, so several are tried.
 *
 * @param hoursToRun from a batch's newest row to its run
 * @param cycles whether rows take turns among the values that filters name, or all have the first
 * @param literal whether the times and the NULLs that filters ask for are obeyed
 * @param digits whether every value is just its row's number, which any cast accepts and any join matches
 */
record Style(int hoursToRun, boolean cycles, boolean literal, boolean digits) {
    static final List<Style> ALL = List.of(
            new Style(1, false, true, false),
            new Style(22, false, true, false),
            new Style(1, true, true, true),
            new Style(1, false, false, true));
}
