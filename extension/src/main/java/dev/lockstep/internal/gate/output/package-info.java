/** The gate's results in the forms that CI servers and pull requests take. */
@NullMarked
package dev.lockstep.internal.gate.output;

import org.jspecify.annotations.NullMarked;
