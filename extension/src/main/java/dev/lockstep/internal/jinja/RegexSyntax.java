package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Names;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Rewrites a Python regular expression as a Java one with the same meaning and the same group numbers. */
final class RegexSyntax {
    static final int IGNORECASE = 2;
    static final int MULTILINE = 8;
    static final int DOTALL = 16;
    static final int UNICODE = 32;
    static final int VERBOSE = 64;
    static final int ASCII = 256;

    private static final int LONGEST_PATTERN = 100_000;
    private static final Map<Character, Integer> INLINE_FLAGS =
            Map.of('i', IGNORECASE, 'm', MULTILINE, 's', DOTALL, 'u', UNICODE, 'x', VERBOSE, 'a', ASCII);
    private static final Pattern GROUP =
            Pattern.compile("\\?(?:P<(\\w+)>|P=(\\w+)\\)|(#[^)]*)\\)|([aimsux]+)\\)|([is]*(?:-[is]+)?:|[=!>]|<[=!]))");
    private static final Pattern REPEAT = Pattern.compile("(?:\\d+|\\d*,\\d*)}");

    /** Matches nothing, but asks the text its length, so that backtracking over empty matches is paid for too. */
    private static final String TOLL = "(?=)";

    private final String source;
    private final StringBuilder out = new StringBuilder();
    final Map<String, Integer> names = new LinkedHashMap<>();
    int flags;
    int groups;
    private int at;

    RegexSyntax(String source, int flags) {
        this.source = source;
        this.flags = flags;
    }

    static String literal(int c) {
        return "\\x{" + Integer.toHexString(c) + "}";
    }

    Pattern compile() {
        if (source.length() > LONGEST_PATTERN) {
            throw JinjaException.limit("a regular expression may have at most " + LONGEST_PATTERN + " characters.");
        }
        Limits.spend(Limits.CALL_WORK + (long) Limits.ITERATION_WORK * source.length());
        while (at < source.length()) {
            translate(next());
        }
        int javaFlags = Pattern.UNIX_LINES
                | (has(IGNORECASE) ? Pattern.CASE_INSENSITIVE : 0)
                | (has(MULTILINE) ? Pattern.MULTILINE : 0)
                | (has(DOTALL) ? Pattern.DOTALL : 0)
                | (has(ASCII) ? 0 : Pattern.UNICODE_CHARACTER_CLASS);
        try {
            return Pattern.compile(out.toString(), javaFlags);
        } catch (PatternSyntaxException e) {
            throw invalid(Names.lower(e.getDescription()));
        }
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private JinjaException invalid(String why) {
        return new JinjaException("the regular expression " + Py.repr(source) + " is not valid: " + why + ".");
    }

    private int next() {
        if (at >= source.length()) {
            throw invalid("it ends too early");
        }
        int c = source.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }

    private void translate(int c) {
        if (has(VERBOSE) && c == '#') {
            at = source.indexOf('\n', at) < 0 ? source.length() : source.indexOf('\n', at);
        } else if (c == '\\') {
            out.append(escape(false));
        } else if (c == '[') {
            characterClass();
        } else if (c == '(') {
            group();
        } else if (c == '{') {
            repeat();
        } else if (c == '|') {
            out.append('|').append(toll());
        } else if (c == '^' && has(MULTILINE)) {
            // Java's own ^ does not match after a last line feed.
            out.append("(?<![^\\n])");
        } else if (!has(VERBOSE) || !Strings.isSpace(c)) {
            out.appendCodePoint(c);
        }
    }

    private String toll() {
        if (at < source.length() && "*+?".indexOf(source.charAt(at)) >= 0) {
            throw invalid("there is nothing to repeat");
        }
        return TOLL;
    }

    private void repeat() {
        Matcher repeat = REPEAT.matcher(source).region(at, source.length());
        if (repeat.lookingAt()) {
            out.append(repeat.group().startsWith(",") ? "{0" : "{").append(repeat.group());
            at = repeat.end();
        } else {
            out.append(literal('{'));
        }
    }

    private void group() {
        if (!source.startsWith("?", at)) {
            groups++;
            out.append('(').append(toll());
            return;
        }
        Matcher kind = GROUP.matcher(source).region(at, source.length());
        if (!kind.lookingAt()) {
            throw JinjaException.refused("The group (" + source.substring(at, Math.min(at + 3, source.length()))
                    + " in a regular expression");
        }
        at = kind.end();
        if (kind.group(1) != null) {
            if (names.put(kind.group(1), ++groups) != null) {
                throw invalid("two groups are named " + kind.group(1));
            }
            out.append('(').append(toll());
        } else if (kind.group(2) != null) {
            out.append(reference(names.getOrDefault(kind.group(2), Integer.MAX_VALUE)));
        } else if (kind.group(4) != null) {
            if (!out.isEmpty()) {
                throw invalid("its flags must come first");
            }
            kind.group(4).chars().forEach(letter -> flags |= INLINE_FLAGS.getOrDefault((char) letter, 0));
        } else if (kind.group(5) != null) {
            out.append('(').append(kind.group()).append(toll());
        }
    }

    private String reference(int group) {
        if (group > groups) {
            throw invalid("it refers to a group that it does not have");
        }
        return "(?:\\" + group + ")";
    }

    private void characterClass() {
        out.append('[');
        if (source.startsWith("^", at)) {
            out.appendCodePoint(next());
        }
        do {
            String first = member();
            out.append(first);
            if (source.startsWith("-", at) && !source.startsWith("-]", at)) {
                at++;
                String last = member();
                if (!first.startsWith("\\x") || !last.startsWith("\\x")) {
                    throw invalid("a range must run between two characters");
                }
                out.append('-').append(last);
            }
        } while (!source.startsWith("]", at));
        out.appendCodePoint(next());
    }

    private String member() {
        int c = next();
        return c == '\\' ? escape(true) : literal(c);
    }

    private String escape(boolean inClass) {
        int start = at;
        int c = next();
        if ("dDsSwW".indexOf(c) >= 0 || (!inClass && "AbB".indexOf(c) >= 0)) {
            return "\\" + (char) c;
        }
        if (c == 'Z' && !inClass) {
            return "\\z";
        }
        if (!inClass && isGroupNumber(source, start)) {
            at = Escapes.endOfDigits(source, start, 2, 10);
            return reference(Integer.parseInt(source, start, at, 10));
        }
        if (c >= 128 || !Character.isLetterOrDigit(c)) {
            return literal(c);
        }
        if ("abfnrtvxuUN01234567".indexOf(c) < 0) {
            throw invalid("there is no escape \\" + (char) c);
        }
        StringBuilder decoded = new StringBuilder();
        at = Escapes.decodeOne(source, start, decoded);
        return literal(decoded.codePointAt(0));
    }

    /** After a backslash, digits name a group unless they start with 0 or are three octal ones. */
    static boolean isGroupNumber(String text, int at) {
        return text.charAt(at) >= '1' && text.charAt(at) <= '9' && Escapes.endOfDigits(text, at, 3, 8) < at + 3;
    }
}
