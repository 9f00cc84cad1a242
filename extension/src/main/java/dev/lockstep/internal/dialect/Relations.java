package dev.lockstep.internal.dialect;

import dev.lockstep.internal.dialect.Node.Code;
import dev.lockstep.internal.dialect.Node.Leaf;
import dev.lockstep.internal.sql.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** The dotted names of tables, whose parts may hold dashes or start with a digit. */
final class Relations {
    private Relations() {}

    /** The nodes of the name that comes next; none if no name does. */
    static List<Node> take(Cursor cursor) {
        int start = cursor.position();
        if (cursor.peek().isName()) {
            cursor.next();
            while (cursor.at(".") || (cursor.peek(-1).is(".") && cursor.peek().isName()) || continues(cursor.peek())) {
                cursor.next();
            }
        }
        return cursor.since(start);
    }

    static Code translate(List<Node> name) {
        int line = name.get(0).line();
        List<Node> parts = new ArrayList<>();
        Cursor cursor = new Cursor(name);
        while (cursor.more()) {
            if (cursor.peek().is(Kind.QUOTED_NAME)) {
                parts.add(cursor.next());
                continue;
            }
            // The lexer takes the dot of `project-1.dataset` as part of a number.
            StringBuilder bare = new StringBuilder();
            cursor.until(() -> cursor.peek().is(Kind.QUOTED_NAME)).forEach(node -> bare.append(node.text()));
            for (String part : bare.toString().split("\\.", -1)) {
                if (!part.isEmpty()) {
                    boolean plain = !part.contains("-") && !Character.isDigit(part.charAt(0));
                    parts.add(Keywords.label(Leaf.of(plain ? Kind.WORD : Kind.QUOTED_NAME, part, line)));
                }
            }
        }
        for (int i = parts.size() - 1; i > 0; i--) {
            parts.add(i, Leaf.symbol(".", line));
        }
        return Code.atom(ValueType.UNKNOWN, parts.toArray(Node[]::new));
    }

    private static boolean continues(Node node) {
        return node instanceof Leaf leaf
                && !leaf.spaced()
                && (leaf.is(Kind.WORD) || leaf.is(Kind.NUMBER) || leaf.is("-"));
    }
}
