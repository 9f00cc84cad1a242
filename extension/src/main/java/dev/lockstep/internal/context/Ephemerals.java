package dev.lockstep.internal.context;

import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.sql.Token;
import java.util.List;
import java.util.Map;

/** Writes ephemeral models into a query as its first common table expressions. */
final class Ephemerals {
    private Ephemerals() {}

    static Located inject(Located query, Map<String, Located> ctes, Dialect dialect) {
        if (ctes.isEmpty()) {
            return query;
        }
        List<Token> opening = dialect.tokens(query.text()).stream()
                .filter(token -> !token.isBlank())
                .limit(2)
                .toList();
        boolean hasWith = opening.size() == 2 && opening.get(0).is("with");
        int cut = 0;
        if (hasWith) {
            Token keyword = opening.get(opening.get(1).is("recursive") ? 1 : 0);
            cut = keyword.offset() + keyword.text().length();
        }
        Located sql = hasWith ? query.slice(0, cut) : Located.generated("with");
        String separator = " ";
        for (Map.Entry<String, Located> cte : ctes.entrySet()) {
            sql = sql.then(cte.getValue().between(separator + cte.getKey() + " as (", ")"));
            separator = ", ";
        }
        return sql.then(Located.generated(hasWith ? "," : "\n"))
                .then(query.slice(cut, query.text().length()));
    }
}
