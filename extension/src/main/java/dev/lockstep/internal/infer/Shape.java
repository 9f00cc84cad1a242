package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The columns of a table or a query. Where it has an input's {@code *}, there may be more than are known yet. */
interface Shape {
    /** A table that could have a column, and the way to give it one. */
    record Opening(String table, boolean likely, Supplier<Term> add) {}

    /** The column, if it is known to be there. */
    @Nullable
    Term find(String name);

    List<Opening> openings(String name);

    /** Those known so far, in order. */
    List<String> names();

    default boolean isOpen() {
        return !openings(Trace.ANY).isEmpty();
    }

    /** The column, which the first table that can is given if none has it. */
    default @Nullable Term require(String name) {
        Term known = find(name);
        return known != null
                ? known
                : openings(name).stream()
                        .findFirst()
                        .map(opening -> opening.add().get())
                        .orElse(null);
    }

    /** One column. */
    record Named(String name, Term term) implements Shape {
        @Override
        public @Nullable Term find(String wanted) {
            return name.equalsIgnoreCase(wanted) ? term : null;
        }

        @Override
        public List<Opening> openings(String wanted) {
            return List.of();
        }

        @Override
        public List<String> names() {
            return List.of(name);
        }
    }

    /** Several side by side. */
    record Row(List<Shape> parts) implements Shape {
        @Override
        public @Nullable Term find(String name) {
            for (Shape part : parts) {
                Term found = part.find(name);
                if (found != null) {
                    return found;
                }
            }
            return null;
        }

        @Override
        public List<Opening> openings(String name) {
            return parts.stream().flatMap(part -> part.openings(name).stream()).toList();
        }

        @Override
        public List<String> names() {
            return parts.stream().flatMap(part -> part.names().stream()).toList();
        }
    }

    /** A shape less some columns, named in lower case. */
    record Without(Shape whole, Set<String> excluded) implements Shape {
        @Override
        public @Nullable Term find(String name) {
            return excluded.contains(Names.lower(name)) ? null : whole.find(name);
        }

        @Override
        public List<Opening> openings(String name) {
            return excluded.contains(Names.lower(name)) ? List.of() : whole.openings(name);
        }

        @Override
        public List<String> names() {
            return whole.names().stream()
                    .filter(name -> !excluded.contains(Names.lower(name)))
                    .toList();
        }
    }

    /** The fields of the structs in an unnested list, if structs are what it holds. */
    record Fields(List<Slot> structs) implements Shape {
        @Override
        public @Nullable Term find(String name) {
            return structs.stream().anyMatch(struct -> struct.fields.containsKey(Names.lower(name))) ? add(name) : null;
        }

        @Override
        public List<Opening> openings(String name) {
            return List.of(new Opening("", false, () -> add(name)));
        }

        @Override
        public List<String> names() {
            return structs.stream()
                    .flatMap(struct -> struct.fields.keySet().stream())
                    .distinct()
                    .toList();
        }

        private Term add(String name) {
            return Nested.each(structs, struct -> struct.field(name, Slot.Nesting.STRUCT));
        }
    }
}
