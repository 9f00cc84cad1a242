/** Reads from git what a change has done to a project. Nothing is checked out or written. */
@NullMarked
package dev.lockstep.internal.gate.git;

import org.jspecify.annotations.NullMarked;
