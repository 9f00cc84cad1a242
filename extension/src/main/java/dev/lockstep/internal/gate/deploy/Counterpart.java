package dev.lockstep.internal.gate.deploy;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.project.Definition;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what a model was in the base. */
public final class Counterpart {
    private static final double LEAST_LIKENESS = 0.5;

    private Counterpart() {}

    /** The model that has its name, else one that has gone and had its table, else one that has gone and reads like it. */
    public static Optional<Node> of(Node now, Invocation base, List<Node> removed) {
        return named(base, now.selectorName())
                .or(() -> named(base, now.name()).filter(old -> sharesTable(old, now)))
                .or(() -> removed.stream().filter(old -> sharesTable(old, now)).findFirst())
                .or(() -> removed.stream()
                        .filter(old -> likeness(old, now) >= LEAST_LIKENESS)
                        .max(Comparator.comparingDouble(old -> likeness(old, now))));
    }

    static boolean sharesTable(Node before, Node now) {
        return table(before).equals(table(now));
    }

    private static String table(Node node) {
        Relation relation = node.relation();
        return Names.lower(relation.database() + "." + relation.schema() + "." + relation.identifier());
    }

    /** Throws if the base defines the name and cannot parse it: it may well have a table. */
    private static Optional<Node> named(Invocation base, String model) {
        List<Node> nodes = base.manifest().project().packages().values().stream()
                .flatMap(owner -> owner.definitions().named(Definition.unversioned(model)).stream())
                .map(base::parse)
                .filter(Node::isEnabled)
                .toList();
        return nodes.stream()
                .filter(node -> node.selectorName().equals(model))
                .findFirst()
                .or(() ->
                        nodes.stream().filter(node -> node.name().equals(model)).reduce((older, newer) -> newer));
    }

    /** The share of the longer file's lines that both have, as git tells a rename. */
    private static double likeness(Node before, Node now) {
        Set<String> one = lines(before);
        Set<String> other = lines(now);
        return one.stream().filter(other::contains).count() / (double) Math.max(1, Math.max(one.size(), other.size()));
    }

    private static Set<String> lines(Node node) {
        return node.definition()
                .code()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toSet());
    }
}
