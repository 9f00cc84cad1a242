package dev.lockstep.internal.explore.promise;

import dev.lockstep.internal.context.Node;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table that the explorer fills, and what it promises.
 *
 * @param name as a scenario spells it
 * @param fields all columns, the load time too
 * @param uniques the sets of columns that never repeat
 * @param identity the columns by which a row is updated in place; empty if the table is append-only
 * @param read false for a table that is there only because another has a relationship to it
 */
public record InputTable(
        String name,
        Node node,
        List<Field> fields,
        @Nullable Field loadedAt,
        List<List<Field>> uniques,
        List<Field> identity,
        List<Link> links,
        @Nullable Duration maxLateness,
        Set<Hazard> hazards,
        boolean read) {

    /** Every value of the field is one of the parent's. */
    public record Link(Field field, String parent, String parentField) {}

    /** All columns but the load time, which is the batch's. */
    public List<Field> data() {
        return fields.stream().filter(field -> !isLoadTime(field)).toList();
    }

    public List<Field> eventTimes() {
        return data().stream().filter(Field::isTime).toList();
    }

    public boolean isLoadTime(Field field) {
        return loadedAt != null && loadedAt.index() == field.index();
    }

    public boolean isUpdatable() {
        return !identity.isEmpty();
    }

    public boolean canChange(Field field) {
        return isUpdatable() && !field.immutable() && !identity.contains(field) && !isLoadTime(field);
    }

    public boolean isLinked(Field field) {
        return links.stream().anyMatch(link -> link.field().index() == field.index());
    }

    public Optional<Field> field(String column) {
        return fields.stream()
                .filter(field -> field.name().equalsIgnoreCase(column))
                .findFirst();
    }

    InputTable withMaxLateness(@Nullable Duration other) {
        return new InputTable(name, node, fields, loadedAt, uniques, identity, links, other, hazards, read);
    }

    /** A table is known by its name; its node is costly to compare. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InputTable table && table.name.equals(name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
