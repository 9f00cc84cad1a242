/** Reads YAML within limits, keeping lines for errors. */
@NullMarked
package dev.lockstep.internal.yaml;

import org.jspecify.annotations.NullMarked;
