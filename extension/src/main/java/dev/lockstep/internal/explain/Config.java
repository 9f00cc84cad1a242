package dev.lockstep.internal.explain;

import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a model's config says about how its rows are written. */
final class Config {
    private Config() {}

    /** The columns that the parts of a key are, or that an expression among them reads. Empty if a part has none. */
    static List<String> columnsOf(List<String> parts, List<String> columns) {
        Set<String> found = new LinkedHashSet<>();
        for (String part : parts) {
            List<String> words = columns.stream().anyMatch(part::equalsIgnoreCase)
                    ? List.of(part)
                    : SqlLexer.tokens(part).stream()
                            .filter(Token::isName)
                            .map(Token::name)
                            .toList();
            List<String> read = columns.stream()
                    .filter(column -> words.stream().anyMatch(column::equalsIgnoreCase))
                    .toList();
            if (read.isEmpty()) {
                return List.of();
            }
            found.addAll(read);
        }
        return List.copyOf(found);
    }
}
