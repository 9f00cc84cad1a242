/** AssertJ assertions on model runs and on live tables. */
@NullMarked
package dev.lockstep.assertions;

import org.jspecify.annotations.NullMarked;
