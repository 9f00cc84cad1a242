/** Parses nodes and renders them, with all that dbt lets a template see. */
@NullMarked
package dev.lockstep.internal.context;

import org.jspecify.annotations.NullMarked;
