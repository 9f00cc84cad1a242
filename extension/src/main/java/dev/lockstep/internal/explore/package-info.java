/** Searches for a history that breaks a model, and shrinks it. */
@NullMarked
package dev.lockstep.internal.explore;

import org.jspecify.annotations.NullMarked;
