/** Finds the models that a change touches, and says why. */
@NullMarked
package dev.lockstep.internal.gate.touch;

import org.jspecify.annotations.NullMarked;
