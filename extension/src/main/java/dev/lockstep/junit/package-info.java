/** Scenarios as JUnit tests: annotations, a builder and scenario files. */
@NullMarked
package dev.lockstep.junit;

import org.jspecify.annotations.NullMarked;
