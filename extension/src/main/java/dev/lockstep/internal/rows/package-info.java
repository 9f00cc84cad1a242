/** Reads users' rows, infers their types and loads them. */
@NullMarked
package dev.lockstep.internal.rows;

import org.jspecify.annotations.NullMarked;
