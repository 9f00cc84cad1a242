package dev.lockstep.internal.explore.promise;

import dev.lockstep.assertions.internal.text.Place;

/**
 * Something about an input that the project does not say.
 *
 * @param place where the input is declared
 * @param yaml the line under the input that would settle it; empty if there is none
 */
public record Assumption(String input, Place place, String text, String yaml) {}
