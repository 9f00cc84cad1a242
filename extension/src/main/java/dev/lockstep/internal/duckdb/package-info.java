/** Sealed, isolated DuckDB sessions with a frozen clock. */
@NullMarked
package dev.lockstep.internal.duckdb;

import org.jspecify.annotations.NullMarked;
