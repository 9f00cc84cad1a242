/** Histories of the inputs that keep their promises. */
@NullMarked
package dev.lockstep.internal.explore.history;

import org.jspecify.annotations.NullMarked;
