package dev.lockstep.internal.infer;

import dev.lockstep.internal.context.Node;
import java.util.List;

/** A source, or a node that stands as an input, with the columns that are declared or read. It has at least one. */
public record InferredInput(Node node, List<InferredColumn> columns) {}
