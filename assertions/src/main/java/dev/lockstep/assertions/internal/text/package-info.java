/** Pieces that messages are made of. */
@NullMarked
package dev.lockstep.assertions.internal.text;

import org.jspecify.annotations.NullMarked;
