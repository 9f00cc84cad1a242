/** Results in the forms that other tools and people read. */
@NullMarked
package dev.lockstep.internal.report;

import org.jspecify.annotations.NullMarked;
