package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Sql;
import dev.lockstep.internal.duckdb.Session;
import dev.lockstep.internal.duckdb.SqlError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Asks DuckDB what type one operation gives for the types of its operands. Answers are kept. */
final class Binder {
    /** In place of a type: DuckDB rejects the operands. */
    static final String REJECTED = "!";

    private final Session session;
    private final Map<String, String> answers = new HashMap<>();

    Binder(Session session) {
        this.session = session;
    }

    /** Empty if it cannot be told, as when an operand's type is not known. */
    String typeOf(Term term, Function<Term, String> types) {
        List<String> operands = new ArrayList<>();
        List<String> columns = new ArrayList<>(List.of("1"));
        for (Term argument : term.arguments) {
            String type = types.apply(argument);
            if (argument.kind == Term.Kind.LITERAL) {
                operands.add(literal(argument, term));
            } else if (!type.isEmpty() && !type.equals(REJECTED)) {
                operands.add("c" + columns.size());
                columns.add("null::" + type + " as c" + columns.size());
            } else if (term.kind != Term.Kind.CHOICE) {
                return "";
            }
        }
        if (term.kind == Term.Kind.CHOICE && operands.stream().allMatch("null"::equals)) {
            return "";
        }
        String sql = "select " + operation(term, operands) + " from (select " + String.join(", ", columns) + ")";
        return answers.computeIfAbsent(sql, this::describe);
    }

    private String describe(String query) {
        try {
            return session.describe(query).get(0).type().replace("\"NULL\"", "INTEGER");
        } catch (SqlError e) {
            return e.reason().matches("(?s)(Binder|Conversion|Mismatch Type) Error.*") ? REJECTED : "";
        }
    }

    /** Where only its type counts, one literal stands for all, so that the answer can be used again. */
    private static String literal(Term literal, Term within) {
        if (literal.type.isEmpty()) {
            return "null";
        }
        if (Family.of(literal.type) != Family.TEXT) {
            return literal.text;
        }
        return Sql.literal(within.isCall() ? literal.text : "");
    }

    private static String operation(Term term, List<String> operands) {
        String all = String.join(
                ", ", term.isCall() ? operands : operands.stream().distinct().toList());
        return switch (term.kind) {
            case CHOICE -> "coalesce(" + all + ")";
            // DuckDB lets text equal a number until the first row fails to convert; this form is stricter.
            case COMPARISON -> term.text.equals("is null") ? "true" : "coalesce(" + all + ") is null";
            default -> Sql.name(term.text) + "(" + all + ")" + (term.kind == Term.Kind.WINDOW ? " over ()" : "");
        };
    }
}
