package dev.lockstep.internal.report.html;

import dev.lockstep.assertions.internal.diff.Cells;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds markup. Tags and attributes are the code's own; whatever a user wrote goes in through {@link #text}. */
final class Html {
    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** @param tag a name, and perhaps attributes: {@code td class=key colspan=2} */
    Html open(String tag) {
        int space = tag.indexOf(' ');
        open.push(space < 0 ? tag : tag.substring(0, space));
        out.append('<').append(tag).append('>');
        return this;
    }

    Html close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    Html element(String tag, String text) {
        return open(tag).text(text).close();
    }

    /** Nothing for blank text. */
    Html block(String tag, String text) {
        return text.isBlank()
                ? this
                : element(tag, text.replaceFirst("^\n+", "").stripTrailing());
    }

    /** A line that says what was left out; nothing if the count is 0. */
    Html more(long count, String noun) {
        return count <= 0 ? this : element("p class=note", "… and " + Cells.count(count, "more " + noun));
    }

    /** A cell's value, written so that it cannot look like {@code other} unless it is the same. */
    Html value(@Nullable String value, @Nullable String other, boolean marked) {
        return element((marked ? "mark" : "bdi") + (value == null ? " class=null" : ""), Cells.brief(value, other));
    }

    /** Opens a box that scrolls sideways, also by keyboard. */
    Html scroller(String classes) {
        return open("div class='scroll " + classes + "' tabindex=0");
    }

    /** Characters that would hide or reorder text are shown as escapes. */
    Html text(String text) {
        text.codePoints().forEach(c -> {
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '\n', '\t', '\r' -> out.append((char) c);
                default -> {
                    int type = Character.getType(c);
                    if (type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE) {
                        out.append(String.format(Locale.ROOT, "\\u%04x", c));
                    } else {
                        out.appendCodePoint(c);
                    }
                }
            }
        });
        return this;
    }

    Html append(Html other) {
        out.append(other.out).append('\n');
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
