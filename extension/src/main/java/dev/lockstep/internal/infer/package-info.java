/** Works out the columns of a model's inputs, from what the project declares and from how its SQL uses them. */
@NullMarked
package dev.lockstep.internal.infer;

import org.jspecify.annotations.NullMarked;
