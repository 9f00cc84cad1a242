/** Turns a scenario into verdicts with their explanations, for every way of asking. */
@NullMarked
package dev.lockstep.internal.verify;

import org.jspecify.annotations.NullMarked;
