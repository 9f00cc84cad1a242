/** What differs between warehouses: defaults, names and how an increment is written. */
@NullMarked
package dev.lockstep.internal.warehouse;

import org.jspecify.annotations.NullMarked;
