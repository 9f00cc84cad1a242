/**
 * Jinja as dbt has it. Jinjava nests the tags, walks the tree and keeps the scopes; the tags themselves, the
 * expressions and the values follow Python and are ours. No value is ever reached by reflection.
 *
 * <p>A value is a String, Long, BigInteger, Double, BigDecimal, Boolean, {@link dev.lockstep.internal.jinja.None},
 * {@link dev.lockstep.internal.jinja.Undefined}, List, Map, Set, a {@code java.time} value, a {@link
 * dev.lockstep.internal.jinja.JinjaObject} or a {@link dev.lockstep.internal.jinja.JinjaFunction}, and never null.
 */
@NullMarked
package dev.lockstep.internal.jinja;

import org.jspecify.annotations.NullMarked;
