/** A dbt project as it is written: files, packages, properties and macros, read when needed. */
@NullMarked
package dev.lockstep.internal.project;

import org.jspecify.annotations.NullMarked;
