/** dbt's own objects, as templates see them. */
@NullMarked
package dev.lockstep.internal.context.values;

import org.jspecify.annotations.NullMarked;
