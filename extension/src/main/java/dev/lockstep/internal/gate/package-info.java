/** Checks the models that a change touches, and whether the change can be deployed. */
@NullMarked
package dev.lockstep.internal.gate;

import org.jspecify.annotations.NullMarked;
