package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.context.Node;
import java.util.List;

/**
 * A table that the scenario owns.
 *
 * @param name as the scenario spells it
 * @param columns as it is created, with DuckDB's types
 */
public record Input(String name, Node node, List<Column> columns) {}
