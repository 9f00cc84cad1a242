/** Says why a check failed: what became of each row, the kind of fault, and the line to change. */
@NullMarked
package dev.lockstep.internal.explain;

import org.jspecify.annotations.NullMarked;
