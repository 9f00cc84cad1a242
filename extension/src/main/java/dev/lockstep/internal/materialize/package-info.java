/** dbt's run: hooks, transactions, strategies and schema changes. */
@NullMarked
package dev.lockstep.internal.materialize;

import org.jspecify.annotations.NullMarked;
