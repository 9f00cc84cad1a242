/** The command line. */
@NullMarked
package dev.lockstep.internal.cli;

import org.jspecify.annotations.NullMarked;
