package dev.lockstep.internal.jinja;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's json.loads. */
final class JsonReader {
    static final String ESCAPE_LETTERS = "\"\\/bfnrt";
    static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private static final Pattern SCALAR =
            Pattern.compile("true|false|null|NaN|-?Infinity|-?(?:0|[1-9]\\d*)((?:\\.\\d+)?(?:[eE][-+]?\\d+)?)");

    private final String text;
    private int at;

    private JsonReader(String text) {
        this.text = text;
    }

    /** Null if the text is not JSON. */
    static @Nullable Object read(String text) {
        JsonReader reader = new JsonReader(Limits.spendOn(text));
        Object value = reader.value(0);
        reader.skipSpace();
        return reader.at == text.length() ? value : null;
    }

    private @Nullable Object value(int depth) {
        Limits.spend(Limits.ITERATION_WORK);
        if (skip('"')) {
            return string();
        }
        if (skip('[')) {
            return array(Limits.nested(depth));
        }
        if (skip('{')) {
            return object(Limits.nested(depth));
        }
        Matcher scalar = SCALAR.matcher(text).region(at, text.length());
        if (!scalar.lookingAt()) {
            return null;
        }
        at = scalar.end();
        return switch (scalar.group()) {
            case "true" -> true;
            case "false" -> false;
            case "null" -> None.NONE;
            default ->
                "".equals(scalar.group(1))
                        ? Numbers.parseInteger(scalar.group(), 10)
                        : Numbers.parseFloat(scalar.group());
        };
    }

    private @Nullable Object array(int depth) {
        List<Object> items = new ArrayList<>();
        while (!skip(']')) {
            Object item = items.isEmpty() || skip(',') ? value(depth) : null;
            if (item == null) {
                return null;
            }
            items.add(item);
        }
        return items;
    }

    private @Nullable Object object(int depth) {
        Map<Object, Object> dict = new LinkedHashMap<>();
        while (!skip('}')) {
            String key = (dict.isEmpty() || skip(',')) && skip('"') ? string() : null;
            Object item = key != null && skip(':') ? value(depth) : null;
            if (key == null || item == null) {
                return null;
            }
            dict.put(key, item);
        }
        return dict;
    }

    private @Nullable String string() {
        StringBuilder out = new StringBuilder();
        while (at < text.length() && text.charAt(at) >= ' ') {
            char c = text.charAt(at++);
            if (c == '"') {
                return out.toString();
            }
            if (c != '\\') {
                out.append(c);
            } else if (at < text.length() && ESCAPE_LETTERS.indexOf(text.charAt(at)) >= 0) {
                out.append(ESCAPED.charAt(ESCAPE_LETTERS.indexOf(text.charAt(at++))));
            } else if (text.startsWith("u", at) && Escapes.endOfDigits(text, at + 1, 4, 16) == at + 5) {
                out.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                at += 5;
            } else {
                break;
            }
        }
        return null;
    }

    private boolean skip(char c) {
        skipSpace();
        boolean found = at < text.length() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpace() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }
}
