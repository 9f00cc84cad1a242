package dev.lockstep.internal.jinja;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Jinja's filters for HTML and URLs. */
final class WebFilters {
    static final Methods<Object> TABLE = new Methods<>(
            "e[] escape[] forceescape() safe() striptags() urlencode() xmlattr(autospace) !urlize",
            (value, call) -> Limits.spendOn(apply(Limits.spendOn(value), call)));

    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", "\u00a0");

    private WebFilters() {}

    private static Object apply(Object value, Call call) {
        return switch (call.name()) {
            case "e", "escape" -> Marks.put(escape(value), Marks.Mark.MARKUP);
            case "forceescape" -> Marks.put(escapeText(Py.str(value)), Marks.Mark.MARKUP);
            case "safe" -> Marks.put(Py.str(value), Marks.Mark.MARKUP);
            case "striptags" ->
                unescape(String.join(" ", Strings.words(without(without(Py.str(value), "<!--", "-->"), "<", ">"), -1)));
            case "urlencode" -> urlEncode(value);
            case "xmlattr" -> attributes(Dicts.require(value), Py.truthy(call.get(0, true)));
            default -> throw call.undeclared();
        };
    }

    static String escape(Object value) {
        return Marks.isMarkup(value) ? Py.str(value) : escapeText(Py.str(value));
    }

    private static String escapeText(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("'", "&#39;")
                .replace("\"", "&#34;");
    }

    private static String without(String text, String opener, String closer) {
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (int start = text.indexOf(opener);
                start >= 0 && text.indexOf(closer, start) >= 0;
                start = text.indexOf(opener, copied)) {
            out.append(text, copied, start);
            copied = text.indexOf(closer, start) + closer.length();
        }
        return out.append(text, copied, text.length()).toString();
    }

    private static String unescape(String text) {
        return Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|(\\w+));")
                .matcher(text)
                .replaceAll(entity -> {
                    String plain = entity.group(3) != null
                            ? ENTITIES.get(entity.group(3))
                            : FormatSpec.character(
                                    entity.group(1) != null
                                            ? Long.parseLong(entity.group(1))
                                            : Long.parseLong(entity.group(2), 16));
                    if (plain == null) {
                        throw JinjaException.refused("The entity " + entity.group() + " in striptags");
                    }
                    return Matcher.quoteReplacement(plain);
                });
    }

    private static String urlEncode(Object value) {
        if (value instanceof String || !Iteration.isIterable(value)) {
            return quoted(value).replace("+", "%20").replace("%2F", "/");
        }
        List<Object> pairs = Py.list(value instanceof Map ? new DictView(Dicts.require(value), "items") : value);
        pairs.replaceAll(entry -> {
            List<Object> pair = Dicts.pair(entry);
            return quoted(pair.get(0)) + "=" + quoted(pair.get(1));
        });
        return Strings.join("&", pairs);
    }

    private static String quoted(Object value) {
        return URLEncoder.encode(Limits.spendOn(Py.str(value)), StandardCharsets.UTF_8)
                .replace("*", "%2A")
                .replace("%7E", "~");
    }

    private static String attributes(Map<Object, Object> attributes, boolean leadingSpace) {
        List<String> written = new ArrayList<>();
        attributes.forEach((name, value) -> {
            if (value != None.NONE && !(value instanceof Undefined)) {
                if (Strings.require(name).chars().anyMatch(c -> Strings.isSpace(c) || "/>=".indexOf(c) >= 0)) {
                    throw Access.expected("the name of an attribute", name);
                }
                written.add(Limits.spendOn(escape(name) + "=\"" + escape(value) + "\""));
            }
        });
        return (leadingSpace && !written.isEmpty() ? " " : "") + Strings.join(" ", written);
    }
}
