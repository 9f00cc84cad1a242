/** Draws a run as one HTML page, with no script. */
@NullMarked
package dev.lockstep.internal.report.html;

import org.jspecify.annotations.NullMarked;
