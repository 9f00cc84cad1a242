package dev.lockstep.internal.explore.history;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.explore.aim.Clues;
import dev.lockstep.internal.explore.aim.Survey;
import dev.lockstep.internal.explore.promise.Field;
import dev.lockstep.internal.explore.promise.InputShape;
import dev.lockstep.internal.explore.promise.InputTable;
import dev.lockstep.internal.infer.Aim;
import dev.lockstep.internal.rows.ColumnType;
import java.math.BigDecimal;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that columns take. They are few and alike across tables, so that rows meet in joins and share groups. */
public final class Palette {
    private static final Pattern IDENTIFIER = Pattern.compile("(?i)(.*_)?(id|key|sku|code|uuid|no|nr|num|number|seq)");
    private static final int MOST_TRIES = 40;
    private static final int LETTERS = 26;
    private static final int MOST_SAMPLES = 6;

    private final Survey survey;
    private final Clues clues;
    private final Map<String, Map<String, Aim>> aims;
    private final Map<String, List<String>> samples;
    private final Map<Field, List<Clues.Value>> aimed = new ConcurrentHashMap<>();
    private final Map<Field, List<String>> preferred = new ConcurrentHashMap<>();
    private final Map<Field, Boolean> identifying = new ConcurrentHashMap<>();

    /** The samples are a user's own values, by column name in lower case. */
    public Palette(Survey survey, List<InputShape> inputs, Map<String, List<String>> samples) {
        this.aims = inputs.stream().collect(Collectors.toMap(InputShape::name, InputShape::aims));
        this.survey = survey;
        this.clues = survey.clues();
        this.samples = samples;
    }

    /** The nth value, from 1, that means nothing special to the model. Null for a type that has no values here. */
    @Nullable
    String ordinary(Field field, int n) {
        List<String> known = preferred.computeIfAbsent(field, this::samplesOf);
        if (n <= known.size()) {
            return known.get(n - 1);
        }
        if (!field.allowed().isEmpty()) {
            return field.allowed().get((n - 1) % field.allowed().size());
        }
        Optional<Aim> nested = aimOf(field).filter(NestedValues::isNested);
        if (nested.isPresent()) {
            return NestedValues.of(nested.get(), n);
        }
        return switch (field.type().kind()) {
            case INTEGER, DECIMAL, FLOAT -> number(field, n);
            case BOOLEAN -> String.valueOf(n % 2 == 0);
            case TEXT -> (char) ('a' + (n - 1) % LETTERS) + (n > LETTERS ? String.valueOf(n) : "");
            case TIME -> LocalTime.of(n % 24, 0) + ":00";
            default -> rare(field, n);
        };
    }

    /** The value itself for 1, and for each higher number another ordinary one. */
    @Nullable
    Object variant(Field field, @Nullable Object value, int n) {
        return n == 1
                ? value
                : IntStream.rangeClosed(1, n)
                        .mapToObj(i -> ordinary(field, i))
                        .filter(other -> other != null && !other.equals(value))
                        .limit(n - 1L)
                        .reduce((earlier, later) -> later)
                        .orElse(null);
    }

    /** The values that the model compares the column with, and those next to them. */
    List<Clues.Value> aimed(Field field) {
        return aimed.computeIfAbsent(
                field,
                unused -> Stream.of(required(field), clues.valuesOf(field.name()).stream(), ofSeeds(field))
                        .flatMap(values -> values)
                        .flatMap(value -> value.text() == null
                                ? Stream.of(value).filter(nothing -> !field.notNull())
                                : field
                                        .cell(value.text())
                                        .filter(text -> isPlain(field))
                                        .map(text -> new Clues.Value(text, value.meets()))
                                        .stream())
                        .distinct()
                        .toList());
    }

    /** The values that meet a seed's in a join. */
    private Stream<Clues.Value> ofSeeds(Field field) {
        return clues.aliasesOf(field.name()).stream()
                .filter(name -> clues.identifies(field.name()))
                .flatMap(name -> survey.seedValues(name).stream())
                .map(value -> new Clues.Value(value, true));
    }

    boolean isAimed(Field field, @Nullable Object value) {
        return aimed(field).stream().anyMatch(each -> Objects.equals(each.text(), value));
    }

    /** Every value worth trying in a column that is no time, the aimed ones first. */
    List<@Nullable String> all(InputTable table, Field field) {
        List<@Nullable String> values = new ArrayList<>();
        aimed(field).forEach(value -> values.add(value.text()));
        values.add(null);
        int ordinaries =
                Math.max(2, Math.max(field.allowed().size(), samplesOf(field).size()));
        IntStream.rangeClosed(1, Math.min(ordinaries, MOST_SAMPLES)).forEach(n -> values.add(ordinary(field, n)));
        if (field.type().isNumber() && !identifies(table, field)) {
            Stream.of("0", "-1", "1.25", "1.0625")
                    .forEach(text -> field.cell(text).ifPresent(values::add));
        }
        return values.stream().filter(field::admits).distinct().toList();
    }

    /** Whether the column says which thing a row is about, and not how that thing stands. */
    boolean identifies(InputTable table, Field field) {
        return table.isLinked(field)
                || table.identity().contains(field)
                || identifying.computeIfAbsent(
                        field,
                        unused -> clues.identifies(field.name())
                                || IDENTIFIER.matcher(field.name()).matches());
    }

    /** Whether any SQL names the column. */
    public boolean matters(Field field) {
        return clues.mentions(field.name());
    }

    private List<String> samplesOf(Field field) {
        return clues.aliasesOf(field.name()).stream()
                .flatMap(name -> samples.getOrDefault(name, List.of()).stream())
                .flatMap(text -> field.cell(text).stream())
                .distinct()
                .limit(MOST_SAMPLES)
                .toList();
    }

    /** Counts from 1 or, where the column's range or type rules that out, from the nearest value that it admits. */
    private static @Nullable String number(Field field, int n) {
        BigDecimal from = Stream.of(field.range().least(), field.range().most())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(BigDecimal.ZERO);
        return Stream.concat(
                        Stream.of(BigDecimal.valueOf(n)),
                        IntStream.range(0, MOST_TRIES)
                                .mapToObj(i -> from.add(BigDecimal.valueOf(i % 2 == 0 ? n : -n, i / 2))))
                .flatMap(number -> field.cell(number.toPlainString()).stream())
                .findFirst()
                .orElse(null);
    }

    private static @Nullable String rare(Field field, int n) {
        return switch (Names.lower(field.type().sql())) {
            case "uuid" -> new UUID(0, n).toString();
            case "interval" -> n + " days";
            case "blob", "json", "variant" -> String.valueOf(n);
            default -> null;
        };
    }

    /** What the parsed SQL shows that a row needs in order to pass the filters. */
    private Stream<Clues.Value> required(Field field) {
        return aimOf(field).filter(aim -> aim.marks().contains(Aim.Mark.PINNED)).stream()
                .flatMap(aim -> aim.values().stream())
                .map(value -> new Clues.Value(value, true));
    }

    private Optional<Aim> aimOf(Field field) {
        return Optional.ofNullable(aims.getOrDefault(field.input(), Map.of()).get(field.name()));
    }

    private boolean isPlain(Field field) {
        return field.type().kind() != ColumnType.Kind.OTHER
                && field.type().kind() != ColumnType.Kind.TIME
                && aimOf(field).filter(NestedValues::isNested).isEmpty();
    }
}
