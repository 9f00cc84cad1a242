/** Cuts SQL text into tokens and statements. */
@NullMarked
package dev.lockstep.internal.sql;

import org.jspecify.annotations.NullMarked;
