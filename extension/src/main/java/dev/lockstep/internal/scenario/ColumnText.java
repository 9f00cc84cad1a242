package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;

/** A column as Java code writes it: a name, quoted if need be, and perhaps a type after a space. */
public final class ColumnText {
    private ColumnText() {}

    public static Column parse(String nameAndType) {
        String written = nameAndType.strip();
        Token name = SqlLexer.tokens(written + " ").get(0);
        return name.kind() == Token.Kind.QUOTED_NAME
                ? new Column(
                        name.name(), written.substring(name.text().length()).strip())
                : new Column(written.replaceFirst("\\s.*", ""), written.replaceFirst("\\S*\\s*", ""));
    }
}
