package dev.lockstep.internal.jinja;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code modules.re}, and a pattern that it has compiled. */
final class Regex implements JinjaObject {
    private static final Map<String, Integer> FLAGS = Map.of(
            "IGNORECASE", RegexSyntax.IGNORECASE,
            "MULTILINE", RegexSyntax.MULTILINE,
            "DOTALL", RegexSyntax.DOTALL,
            "UNICODE", RegexSyntax.UNICODE,
            "VERBOSE", RegexSyntax.VERBOSE,
            "ASCII", RegexSyntax.ASCII,
            "NOFLAG", 0);
    private static final Map<String, String> SHORT_FLAGS =
            Map.of("I", "IGNORECASE", "M", "MULTILINE", "S", "DOTALL", "U", "UNICODE", "X", "VERBOSE", "A", "ASCII");
    private static final Methods<None> FUNCTIONS = new Methods<>("""
            compile(pattern,flags) match(pattern,string,flags) fullmatch(pattern,string,flags)
            search(pattern,string,flags) findall(pattern,string,flags) finditer(pattern,string,flags)
            sub(pattern,repl,string,count,flags) subn(pattern,repl,string,count,flags)
            split(pattern,string,maxsplit,flags) escape(pattern) purge[]
            !template !error !Pattern !Match !RegexFlag !L !LOCALE
            """, (none, call) -> function(call));
    private static final Methods<Regex> METHODS = new Methods<>("""
            match(string,pos,endpos) fullmatch(string,pos,endpos) search(string,pos,endpos) findall(string,pos,endpos)
            finditer(string,pos,endpos) sub(repl,string,count) subn(repl,string,count) split(string,maxsplit) !scanner
            """, Regex::method);

    private final String source;
    private final RegexSyntax syntax;
    private final Pattern pattern;

    private Regex(String source, int flags) {
        this.source = source;
        this.syntax = new RegexSyntax(source, flags);
        this.pattern = syntax.compile();
    }

    static @Nullable Object member(String name) {
        Integer flag = FLAGS.get(SHORT_FLAGS.getOrDefault(name, name));
        return flag == null ? FUNCTIONS.bound(None.NONE, name) : (Object) flag.longValue();
    }

    private static Object function(Call call) {
        if (call.name().equals("purge")) {
            return None.NONE;
        }
        if (call.name().equals("escape")) {
            return Limits.spendOn(call.text(0).replaceAll("[()\\[\\]{}?*+\\-|^$\\\\.&~#\\s]", "\\\\$0"));
        }
        Regex regex =
                call.get(0) instanceof Regex compiled ? compiled : new Regex(call.text(0), integer(call, "flags", 0));
        return call.name().equals("compile") ? regex : regex.method(call);
    }

    /** The functions and the methods name their parameters alike, in different positions. */
    private static int integer(Call call, String parameter, int fallback) {
        return call.parameters().contains(parameter)
                ? call.integer(call.parameters().indexOf(parameter), fallback)
                : fallback;
    }

    private Object method(Call call) {
        String whole = call.text(call.parameters().indexOf("string"));
        int end = Math.max(0, Math.min(integer(call, "endpos", Integer.MAX_VALUE), Strings.length(whole)));
        String text = Strings.between(whole, 0, end);
        int start = text.offsetByCodePoints(0, Math.max(0, Math.min(integer(call, "pos", 0), end)));
        Matcher matcher = pattern.matcher(new Metered(text))
                .region(start, text.length())
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
        try {
            return switch (call.name()) {
                case "match" -> matcher.lookingAt() ? match(matcher, text) : None.NONE;
                case "fullmatch" -> matcher.matches() ? match(matcher, text) : None.NONE;
                case "search" -> matcher.find() ? match(matcher, text) : None.NONE;
                case "finditer" -> Generator.over(matches(matcher, text, 0).iterator());
                case "findall" ->
                    Py.list(matches(matcher, text, 0).stream()
                            .map(RegexMatch::found)
                            .toList());
                case "split" -> split(text, matches(matcher, text, integer(call, "maxsplit", 0)));
                default -> substitute(text, matches(matcher, text, integer(call, "count", 0)), call);
            };
        } catch (StackOverflowError e) {
            throw JinjaException.limit(
                    "the regular expression " + Py.repr(source) + " repeats a group too often on this text.");
        }
    }

    private RegexMatch match(Matcher matcher, String text) {
        Limits.spend((long) Limits.ITERATION_WORK * (2 + syntax.groups));
        int[] bounds = new int[2 * (syntax.groups + 1)];
        Arrays.setAll(bounds, i -> i % 2 == 0 ? matcher.start(i / 2) : matcher.end(i / 2));
        return new RegexMatch(this, syntax.names, text, bounds);
    }

    private List<RegexMatch> matches(Matcher matcher, String text, int most) {
        List<RegexMatch> matches = new ArrayList<>();
        while ((most == 0 || matches.size() < most) && matcher.find()) {
            matches.add(match(matcher, text));
            Limits.list(matches.size());
        }
        return matches;
    }

    private static List<Object> split(String text, List<RegexMatch> matches) {
        List<Object> parts = new ArrayList<>();
        int copied = 0;
        for (RegexMatch match : matches) {
            parts.add(text.substring(copied, match.start()));
            parts.addAll(match.groups(None.NONE));
            copied = match.end();
        }
        parts.add(text.substring(copied));
        return Limits.spendOn(parts);
    }

    private static Object substitute(String text, List<RegexMatch> matches, Call call) {
        Object replacement = call.get(call.parameters().indexOf("repl"));
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (RegexMatch match : matches) {
            out.append(text, copied, match.start());
            out.append(
                    replacement instanceof JinjaFunction
                            ? Strings.require(Access.call(replacement, Arguments.of(match)))
                            : match.expand(Strings.require(replacement)));
            Limits.text(out.length());
            copied = match.end();
        }
        String result = Limits.spendOn(out.append(text, copied, text.length()).toString());
        return call.name().equals("subn") ? Tuple.of(result, (long) matches.size()) : result;
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "pattern" -> source;
            case "groups" -> (long) syntax.groups;
            case "groupindex" -> Py.fromJava(syntax.names);
            case "flags" -> (long) (syntax.flags | ((syntax.flags & RegexSyntax.ASCII) == 0 ? RegexSyntax.UNICODE : 0));
            default -> METHODS.bound(this, name);
        };
    }

    @Override
    public String typeName() {
        return "regular expression";
    }

    @Override
    public String toString() {
        return "re.compile(" + Py.repr(source) + ")";
    }

    /** Text that charges for each look, which is what ends a pattern that backtracks without end. */
    private static final class Metered implements CharSequence {
        private static final int LOOKS_A_PAYMENT = 64;

        private final String text;
        private int looks;

        Metered(String text) {
            this.text = text;
        }

        private void look() {
            if (++looks % LOOKS_A_PAYMENT == 0) {
                Limits.spend((long) LOOKS_A_PAYMENT * Limits.ELEMENT_WORK);
            }
        }

        @Override
        public int length() {
            look();
            return text.length();
        }

        @Override
        public char charAt(int index) {
            look();
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
