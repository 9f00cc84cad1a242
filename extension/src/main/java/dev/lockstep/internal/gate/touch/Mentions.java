package dev.lockstep.internal.gate.touch;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the Jinja in a text names, in any branch, found without rendering it.
 *
 * @param words every word inside a tag, those in quotes too: any of them may be a macro
 * @param indexed the words that are used as dictionaries
 * @param nodes as scenarios name them: {@code source.table} or a bare name
 * @param computed the kinds of name that the text puts together when it is rendered
 */
record Mentions(Set<String> words, Set<String> indexed, Set<String> vars, Set<String> nodes, Set<Computed> computed) {
    enum Computed {
        MACRO,
        VAR,
        NODE
    }

    private static final String QUOTED = "\\s*+\\\\*+['\"]([^'\"\\\\{]*+)\\\\*+['\"]\\s*+";
    private static final Pattern WORD = Pattern.compile("(?U)(\\w++)(\\[|\\.get\\b)?");
    private static final Pattern VAR = Pattern.compile("\\b(?:has_)?var\\s*+\\((?:" + QUOTED + "[,)])?");
    private static final Pattern NODE = Pattern.compile(
            "\\b(ref|source)\\s*+\\((?:" + QUOTED + "(?:," + QUOTED + ")?(?:\\)|,\\s*+(?:\\)|v(?:ersion)?\\s*+=)))?");
    private static final Pattern COMPUTED_MACRO =
            Pattern.compile("\\bdispatch\\s*+\\((?!(?:\\s*+macro_name\\s*+=)?" + QUOTED + "[,)])");

    static Mentions in(String text) {
        String tags = tagsOf(text);
        Mentions found =
                new Mentions(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
        WORD.matcher(tags).results().forEach(word -> {
            found.words.add(word.group(1));
            if (word.group(2) != null) {
                found.indexed.add(word.group(1));
            }
        });
        VAR.matcher(tags).results().forEach(call -> found.add(found.vars, call.group(1), Computed.VAR));
        NODE.matcher(tags).results().forEach(call -> {
            String name = call.group(3) == null
                    ? call.group(2)
                    : (call.group(1).equals("source") ? call.group(2) + "." : "") + call.group(3);
            found.add(found.nodes, name, Computed.NODE);
        });
        if (COMPUTED_MACRO.matcher(tags).find()) {
            found.computed.add(Computed.MACRO);
        }
        return found;
    }

    private void add(Set<String> names, @Nullable String name, Computed kind) {
        if (name == null) {
            computed.add(kind);
        } else {
            names.add(name);
        }
    }

    /** A tag that does not close takes the rest of the text, so that nothing is missed. */
    private static String tagsOf(String text) {
        StringBuilder tags = new StringBuilder();
        int at = text.indexOf('{');
        while (at >= 0) {
            int end = at + 1;
            if (text.startsWith("{#", at)) {
                end = Math.max(end, text.indexOf("#}", at));
            } else if (text.startsWith("{{", at) || text.startsWith("{%", at)) {
                end = endOfTag(text, at);
                tags.append(text, at, end).append('\n');
            }
            at = text.indexOf('{', end);
        }
        return tags.toString();
    }

    private static int endOfTag(String text, int start) {
        int braces = 0;
        char quote = 0;
        for (int at = start; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
            char c = text.charAt(at);
            if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '\'' || c == '"') {
                quote = c;
            } else if (c == '{') {
                braces++;
            } else if (c == '}' && --braces == 0) {
                return at + 1;
            }
        }
        return text.length();
    }
}
