package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is held against what: the two sides' columns, paired by name, after the allowances. */
record Comparison(
        Source actual,
        Source expected,
        List<Field> fields,
        List<Field> key,
        List<String> onlyInActual,
        List<String> onlyInExpected) {

    static Comparison of(Dialect dialect, Source actual, Source expected, List<String> key, Allowances allowances) {
        List<String> known = Stream.concat(actual.names().stream(), expected.names().stream())
                .distinct()
                .toList();
        List<String> keyNames = resolve(key, known, "key column");
        Set<String> ignored = new HashSet<>(resolve(allowances.ignoredColumns(), known, "ignored column"));
        Map<String, Double> tolerances = tolerances(allowances, known);

        List<Field> fields = new ArrayList<>();
        for (Column column : actual.columns()) {
            String name = Names.lower(column.name());
            Column other = expected.find(name);
            if (other == null || ignored.contains(name)) {
                continue;
            }
            Double general = keyNames.contains(name) ? null : tolerances.get(Allowances.EVERY_NUMBER);
            Field field = Field.of(dialect, fields.size(), column, other, tolerances.getOrDefault(name, general));
            if (tolerances.containsKey(name) && !field.isMeasured()) {
                throw new LockstepException("A tolerance needs numbers, but '" + column.name() + "' is " + column.type()
                        + " in " + actual.label() + " and " + other.type() + " in " + expected.label() + ".");
            }
            fields.add(field);
        }
        List<Field> keyFields = keyNames.stream()
                .flatMap(name -> fields.stream()
                        .filter(field -> Names.lower(field.name()).equals(name)))
                .toList();
        List<String> onlyInActual = unshared(actual, expected, ignored);
        List<String> onlyInExpected = unshared(expected, actual, ignored);
        if (fields.isEmpty() && onlyInActual.isEmpty() && onlyInExpected.isEmpty()) {
            throw new LockstepException("Every column is ignored, which leaves nothing to compare.");
        }
        return new Comparison(actual, expected, List.copyOf(fields), keyFields, onlyInActual, onlyInExpected);
    }

    List<Field> measured() {
        return fields.stream().filter(Field::isMeasured).toList();
    }

    /** The names in lower case and without repeats, once each is seen to be known. */
    static List<String> resolve(List<String> names, List<String> known, String role) {
        Set<String> lowerKnown = known.stream().map(Names::lower).collect(Collectors.toSet());
        for (String name : names) {
            if (!lowerKnown.contains(Names.lower(name))) {
                throw new LockstepException("Unknown " + role + " '" + name + "'." + Names.hint(name, known));
            }
        }
        return names.stream().map(Names::lower).distinct().toList();
    }

    private static Map<String, Double> tolerances(Allowances allowances, List<String> known) {
        Map<String, Double> tolerances = new HashMap<>();
        allowances.tolerances().forEach((column, tolerance) -> {
            if (!Double.isFinite(tolerance) || tolerance < 0) {
                throw new LockstepException("A tolerance is a number from 0 up, not " + tolerance + ".");
            }
            if (!column.equals(Allowances.EVERY_NUMBER)) {
                resolve(List.of(column), known, "tolerance column");
            }
            tolerances.merge(Names.lower(column), tolerance, Math::min);
        });
        return tolerances;
    }

    private static List<String> unshared(Source side, Source other, Set<String> ignored) {
        return side.names().stream()
                .filter(name -> other.find(name) == null && !ignored.contains(Names.lower(name)))
                .toList();
    }
}
