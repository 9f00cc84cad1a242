/** Plays a scenario's batches and holds the model to its checks. */
@NullMarked
package dev.lockstep.internal.scenario;

import org.jspecify.annotations.NullMarked;
