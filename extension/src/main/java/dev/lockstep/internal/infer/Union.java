package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.explain.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set operation. While an arm has an input's {@code *}, its columns are taken to have the other arm's names. */
final class Union implements Shape {
    private final Trace trace;
    private final Shape left;
    private final Shape right;
    private final Map<String, Term> columns = new HashMap<>();

    private Union(Trace trace, Shape left, Shape right) {
        this.trace = trace;
        this.left = left;
        this.right = right;
    }

    static Shape byName(Trace trace, Shape left, Shape right) {
        return new Row(List.of(new Union(trace, left, right), right));
    }

    static Shape byPosition(Trace trace, Shape left, Shape right) {
        if (left.isOpen() || right.isOpen()) {
            Union union = new Union(trace, left, right);
            trace.unions.add(union);
            return union;
        }
        List<String> names = left.names();
        List<String> others = right.names();
        List<Shape> columns = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Term other = i < others.size() ? right.find(others.get(i)) : null;
            columns.add(new Named(names.get(i), either(trace, left.find(names.get(i)), other)));
        }
        return new Row(columns);
    }

    /** Gives both arms the same columns, and says in which order their inputs must have them. */
    void align(Collection<InputTable> inputs) {
        if (left.names().size() != right.names().size() || (left.isOpen() && right.isOpen())) {
            right.names().forEach(left::require);
            left.names().forEach(right::require);
        }
        List<String> order = left.isOpen() && !right.isOpen() ? right.names() : left.names();
        order.forEach(this::find);
        Set<String> tables = new Row(List.of(left, right))
                .openings(Trace.ANY).stream().map(Opening::table).collect(Collectors.toSet());
        inputs.stream().filter(input -> tables.contains(input.name)).forEach(input -> input.arrange(order));
    }

    @Override
    public @Nullable Term find(String name) {
        Term first = left.find(name);
        return first == null
                ? null
                : columns.computeIfAbsent(Names.lower(name), key -> either(trace, first, right.require(name)));
    }

    @Override
    public List<Opening> openings(String name) {
        return left.openings(name).stream()
                .map(opening -> new Opening(opening.table(), opening.likely(), () -> {
                    Term added = opening.add().get();
                    return Objects.requireNonNullElse(find(name), added);
                }))
                .toList();
    }

    @Override
    public List<String> names() {
        return left.names();
    }

    private static Term either(Trace trace, @Nullable Term one, @Nullable Term other) {
        List<Term> arms = Stream.of(one, other).filter(Objects::nonNull).toList();
        return trace.add(Term.of(Term.Kind.CHOICE, "union", arms, List.of()));
    }
}
