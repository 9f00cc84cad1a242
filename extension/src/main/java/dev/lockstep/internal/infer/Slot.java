package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column of an input, or a field or the element of one, as the SQL has shown it so far. */
final class Slot {
    /** How the SQL reaches into a value. */
    enum Nesting {
        STRUCT,
        MAP,
        JSON
    }

    final String name;
    final Term term = Term.of(this);
    final Map<String, Slot> fields = new LinkedHashMap<>();
    final @Nullable Slot parent;

    /** Empty if nothing declares one. */
    String declaredType = "";

    /** What the column's values or the input's own SQL suggest; empty if nothing does. */
    String likelyType = "";

    /** Whether a union with {@code *} counts on its position. */
    boolean aligned;

    Origin origin = Origin.GUESS;
    List<String> acceptedValues = List.of();
    Nesting nesting = Nesting.STRUCT;

    @Nullable
    Slot element;

    @Nullable
    Place firstRead;

    Slot(String name, @Nullable Slot parent) {
        this.name = name;
        this.parent = parent;
    }

    Slot field(String field, Nesting how) {
        nesting = how.compareTo(nesting) > 0 ? how : nesting;
        return fields.computeIfAbsent(how == Nesting.STRUCT ? Names.lower(field) : field, key -> new Slot(field, this));
    }

    Slot element() {
        if (element == null) {
            element = new Slot(name, this);
        }
        return element;
    }

    Slot column() {
        return parent == null ? this : parent.column();
    }

    /** Itself, or else the innermost of its parts. */
    Stream<Slot> scalars() {
        return isNested()
                ? Stream.concat(Stream.ofNullable(element), fields.values().stream())
                        .flatMap(Slot::scalars)
                : Stream.of(this);
    }

    boolean isInJson() {
        return parent != null && (parent.nesting == Nesting.JSON || parent.isInJson());
    }

    boolean isNested() {
        return element != null || !fields.isEmpty() || nesting != Nesting.STRUCT;
    }
}
