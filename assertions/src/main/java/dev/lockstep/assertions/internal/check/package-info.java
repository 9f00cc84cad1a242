/** What can be asked of a run, as values. */
@NullMarked
package dev.lockstep.assertions.internal.check;

import org.jspecify.annotations.NullMarked;
