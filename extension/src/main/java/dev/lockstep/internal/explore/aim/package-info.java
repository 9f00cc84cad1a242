/** What a model's SQL says about the values that matter to it. */
@NullMarked
package dev.lockstep.internal.explore.aim;

import org.jspecify.annotations.NullMarked;
