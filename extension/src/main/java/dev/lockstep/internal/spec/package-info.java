/** The scenario as a value, which annotations, the builder and files all make. */
@NullMarked
package dev.lockstep.internal.spec;

import org.jspecify.annotations.NullMarked;
