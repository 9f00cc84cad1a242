/** Compares tables inside the database. */
@NullMarked
package dev.lockstep.assertions.internal.diff;

import org.jspecify.annotations.NullMarked;
