package dev.lockstep.internal.spec;

import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.spec.ScenarioSpec.KnownFault;
import dev.lockstep.internal.spec.Value.Fields;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what a scenario file says must hold. */
final class CheckReader {
    static final List<String> CHECKS = List.of(
            "noDuplicateKeys",
            "noNullKeys",
            "matchesFullRefresh",
            "idempotentUnderRerun",
            "passesDbtTests",
            "survivesExploration",
            "selectsLessThanFullRefresh",
            "matchesModel",
            "matchesQuery",
            "returnsNoRows",
            "toleratesLateness",
            "selectsAtMost",
            "deletesAtMost",
            "writesAtMost");
    static final List<String> FULL_REFRESH_KEYS = List.of("vars");
    static final List<String> KNOWN_FAULT_KEYS = List.of("check", "kind", "reason");

    private CheckReader() {}

    static List<Check> checks(Value checks) {
        return checks.items().stream().map(CheckReader::check).toList();
    }

    static Allowances allowances(Fields scenario) {
        return new Allowances(
                scenario.get("ignore_columns", Value::names, List.of()),
                scenario.get("tolerance", CheckReader::tolerances, Map.of()),
                scenario.find("where", Value::text));
    }

    static KnownFault knownFault(Value fault) {
        Fields fields = fault.fields(KNOWN_FAULT_KEYS);
        Value check = fields.require("check");
        return new KnownFault(
                known(check.name(), check.place()),
                fields.find("kind", Value::name),
                fields.get("reason", Value::text, ""));
    }

    private static Check check(Value item) {
        if (!item.isMap()) {
            return check(item.name(), null, item.place());
        }
        if (item.entries().size() != 1) {
            throw item.mustBe("one check: a name, or a name with its argument");
        }
        Map.Entry<String, Value> only = item.entries().entrySet().iterator().next();
        return check(only.getKey(), only.getValue().isNull() ? null : only.getValue(), item.place());
    }

    private static Check check(String name, @Nullable Value argument, Place place) {
        if (argument == null) {
            return switch (known(name, place)) {
                case "noDuplicateKeys" -> new Check.NoDuplicateKeys(List.of());
                case "noNullKeys" -> new Check.NoNullKeys(List.of());
                case "matchesFullRefresh" -> new Check.MatchesFullRefresh(Map.of());
                case "idempotentUnderRerun" -> new Check.IdempotentUnderRerun();
                case "passesDbtTests" -> new Check.PassesDbtTests();
                case "survivesExploration" -> new Check.SurvivesExploration();
                case "selectsLessThanFullRefresh" -> new Check.SelectsLessThanFullRefresh();
                default -> throw place.error(name + " needs an argument, as in '" + name + ": ...'.");
            };
        }
        return switch (known(name, place)) {
            case "noDuplicateKeys" -> new Check.NoDuplicateKeys(argument.names());
            case "noNullKeys" -> new Check.NoNullKeys(argument.names());
            case "matchesFullRefresh" ->
                new Check.MatchesFullRefresh(argument.fields(FULL_REFRESH_KEYS).get("vars", Value::vars, Map.of()));
            case "matchesModel" -> new Check.MatchesModel(argument.name());
            case "matchesQuery" -> new Check.MatchesQuery(argument.text());
            case "returnsNoRows" -> new Check.ReturnsNoRows(argument.text());
            case "toleratesLateness" -> new Check.ToleratesLateness(Durations.parse(argument.text(), argument.place()));
            case "selectsAtMost" -> new Check.SelectsAtMost(rowCount(argument));
            case "deletesAtMost" -> new Check.DeletesAtMost(rowCount(argument));
            case "writesAtMost" -> new Check.WritesAtMost(rowCount(argument));
            default -> throw place.error(name + " takes no argument.");
        };
    }

    private static String known(String check, Place place) {
        if (!CHECKS.contains(check)) {
            throw place.error("unknown check '" + check + "'." + Value.hint(check, CHECKS));
        }
        return check;
    }

    private static Map<String, Double> tolerances(Value tolerance) {
        return tolerance.isMap()
                ? tolerance.map(CheckReader::amount)
                : Map.of(Allowances.EVERY_NUMBER, amount(tolerance));
    }

    private static long rowCount(Value value) {
        if (!value.text().matches("\\d{1,18}")) {
            throw value.mustBe("a number of rows, such as 100");
        }
        return Long.parseLong(value.text());
    }

    private static double amount(Value value) {
        if (!value.text().matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")) {
            throw value.mustBe("a number that is not negative, such as 0.01");
        }
        return Double.parseDouble(value.text());
    }
}
