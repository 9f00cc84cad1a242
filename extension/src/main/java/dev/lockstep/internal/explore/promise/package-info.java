/** What the inputs of a model promise, as the project's YAML declares it. */
@NullMarked
package dev.lockstep.internal.explore.promise;

import org.jspecify.annotations.NullMarked;
