package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Names;
import java.util.List;
import java.util.regex.Pattern;

/** Jinja's filters on text. */
final class TextFilters {
    static final Methods<Object> TABLE =
            new Methods<>("""
            string[] lower() upper() capitalize() title() trim(chars) replace(old,new,count) format(*) center(width)
            indent(width,first,blank) truncate(length,killwords,end,leeway) wordcount()
            wordwrap(width,break_long_words,wrapstring,break_on_hyphens) filesizeformat(binary)
            """, (value, call) -> Limits.spendOn(apply(Limits.spendOn(value), call)));

    private TextFilters() {}

    private static Object apply(Object value, Call call) {
        String text = Py.str(value);
        return switch (call.name()) {
            case "string" -> text;
            case "lower" -> Names.lower(text);
            case "upper" -> Strings.upper(text);
            case "capitalize" -> Strings.capitalize(text);
            case "title" -> title(text);
            case "trim" -> Strings.strip(text, call.has(0) ? call.text(0) : null, true, true);
            case "replace" -> Strings.replace(text, Py.str(call.get(0)), Py.str(call.get(1)), call.integer(2, -1));
            case "format" -> format(text, call.arguments());
            case "center" -> StringMethods.justify(text, call.integer(0, 80), " ", "center");
            case "indent" -> indent(Strings.require(value), indentation(call.get(0, 4L)), call.flag(1), call.flag(2));
            case "truncate" -> truncate(value, call);
            case "wordcount" ->
                Pattern.compile("(?U)\\w+").matcher(text).results().count();
            case "wordwrap" -> WordWrap.apply(Strings.require(value), call);
            case "filesizeformat" -> fileSize(Numbers.toFloat(value), call.flag(0));
            default -> throw call.undeclared();
        };
    }

    private static String title(String text) {
        StringBuilder out = new StringBuilder();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (Strings.isSpace(text.charAt(i)) || "-({[<".indexOf(text.charAt(i)) >= 0 || i == text.length() - 1) {
                out.append(Strings.capitalize(text.substring(start, i + 1)));
                start = i + 1;
            }
        }
        return out.toString();
    }

    private static String format(String format, Arguments arguments) {
        if (arguments.keywords().isEmpty()) {
            return PercentFormat.apply(format, new Tuple(arguments.positional()));
        }
        if (!arguments.positional().isEmpty()) {
            throw new JinjaException("the format filter takes values by position or by name, not both.");
        }
        return PercentFormat.apply(format, arguments.keywords());
    }

    static String indentation(Object width) {
        return width instanceof String text ? text : Strings.repeat(" ", Numbers.index(width));
    }

    private static String indent(String text, String indentation, boolean first, boolean blank) {
        List<String> lines = Strings.lines(text + "\n", false);
        StringBuilder out = new StringBuilder(first ? indentation : "").append(lines.get(0));
        for (String line : lines.subList(1, lines.size())) {
            Limits.text(out.append('\n')
                    .append(line.isEmpty() && !blank ? "" : indentation)
                    .append(line)
                    .length());
        }
        return out.toString();
    }

    private static Object truncate(Object value, Call call) {
        int length = call.integer(0, 255);
        String end = call.text(2, "...");
        int leeway = call.integer(3, 5);
        if (length < Strings.length(end) || leeway < 0) {
            throw new JinjaException(
                    "truncate needs a length of at least " + Strings.length(end) + " and no negative leeway.");
        }
        if (Iteration.length(value) <= (long) length + leeway) {
            return value;
        }
        String kept = Strings.between(Strings.require(value), 0, length - Strings.length(end));
        return (call.flag(1) || !kept.contains(" ") ? kept : kept.substring(0, kept.lastIndexOf(' '))) + end;
    }

    private static String fileSize(double bytes, boolean binary) {
        int base = binary ? 1024 : 1000;
        if (bytes < base) {
            return bytes == 1 ? "1 Byte" : Numbers.exact(bytes).toBigInteger() + " Bytes";
        }
        String prefixes = binary ? "KMGTPEZY" : "kMGTPEZY";
        int power = 1;
        while (power < prefixes.length() && bytes >= Math.pow(base, power + 1)) {
            power++;
        }
        return FormatSpec.format(bytes / Math.pow(base, power), ".1f") + " " + prefixes.charAt(power - 1)
                + (binary ? "iB" : "B");
    }
}
