/** Runs the new code over the table that the base's code has built. */
@NullMarked
package dev.lockstep.internal.gate.deploy;

import org.jspecify.annotations.NullMarked;
