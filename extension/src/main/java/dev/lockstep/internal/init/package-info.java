/** Writes a model's first scenario. */
@NullMarked
package dev.lockstep.internal.init;

import org.jspecify.annotations.NullMarked;
