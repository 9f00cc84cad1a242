package dev.lockstep.internal.gate.touch;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.jinja.Template;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a comment or a reformat from a change of meaning. */
public final class Layout {
    private static final Pattern JINJA_COMMENT = Pattern.compile("(?s)\\{#.*?#}");
    private static final Pattern TRIM_MARK = Pattern.compile("(?<=\\{[{%])-|-(?=[%}]})");

    private Layout() {}

    /** Compares every branch, but cannot know what white space will be rendered into quotes. */
    static boolean sameTemplate(String one, String other) {
        return meaning(templateTokens(one)).equals(meaning(templateTokens(other)));
    }

    /** The tokens without what is free to vary: blanks, and the letter case of words. */
    public static List<String> meaning(List<Token> tokens) {
        List<String> kept = new ArrayList<>();
        String previous = "";
        for (Token token : tokens) {
            // A tag runs also inside an SQL comment.
            if (!token.isBlank() || Template.hasJinja(token.text())) {
                // A path into JSON has letter case.
                boolean caseless = token.kind() == Token.Kind.WORD && !previous.equals(":") && !previous.equals(".");
                previous = caseless ? Names.lower(token.text()) : token.text();
                kept.add(previous);
            }
        }
        return kept;
    }

    private static List<Token> templateTokens(String template) {
        return SqlLexer.tokens(TRIM_MARK
                .matcher(JINJA_COMMENT.matcher(template).replaceAll(""))
                .replaceAll(""));
    }
}
