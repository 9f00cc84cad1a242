/** Translates a warehouse's SQL to DuckDB's, or refuses it by name. */
@NullMarked
package dev.lockstep.internal.dialect;

import org.jspecify.annotations.NullMarked;
