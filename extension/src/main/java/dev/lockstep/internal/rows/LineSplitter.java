package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Place;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts lines into trimmed cells. Between bars a stray quote is text; in CSV a quoted cell may span lines. */
final class LineSplitter {
    static final char BAR = '|';
    static final String SPACES = " \t\u00A0";
    private static final int LONGEST_QUOTED_CELL = 2_000_000;

    /** The cells of a record that starts on the line {@code number}, whose text is {@code text}. */
    record Line(int number, String text, List<String> cells, BitSet quoted) {
        boolean isEmpty(int cell) {
            return cells.get(cell).isEmpty();
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    private final BufferedReader reader;
    private final char separator;
    private final Place place;
    private int number;

    LineSplitter(BufferedReader reader, char separator, Place place) {
        this.reader = reader;
        this.separator = separator;
        this.place = place;
    }

    /** Passes over lines without looking into them. */
    void skip(int lines) throws IOException {
        for (int i = 0; i < lines; i++) {
            readLine();
        }
    }

    /** The next record that is not blank; null at the end. */
    @Nullable
    Line next() throws IOException {
        String text = readLine();
        while (text != null && text.isBlank()) {
            text = readLine();
        }
        return text == null ? null : split(text);
    }

    private @Nullable String readLine() throws IOException {
        String text = reader.readLine();
        number++;
        return number == 1 && text != null && text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private Line split(String first) throws IOException {
        Line line = new Line(number, first, new ArrayList<>(), new BitSet(0));
        String text = first;
        int start = 0;
        while (start <= text.length()) {
            start = afterSpaces(text, start);
            if (text.startsWith("\"", start)) {
                int close = closingQuote(text, start + 1);
                if (close < 0 && separator != BAR) {
                    text = throughClosingQuote(text.substring(start));
                    start = 0;
                    close = closingQuote(text, 1);
                }
                int after = close < 0 ? -1 : afterSpaces(text, close + 1);
                if (after == text.length() || (after >= 0 && text.charAt(after) == separator)) {
                    line.quoted().set(line.cells().size());
                    line.cells().add(text.substring(start + 1, close).replace("\"\"", "\""));
                    start = after + 1;
                    continue;
                }
                if (separator != BAR) {
                    throw place.lineOfText(line.number())
                            .error("text follows the closing quote of a cell. Write a quote inside a cell twice.");
                }
            }
            int end = text.indexOf(separator, start);
            end = end < 0 ? text.length() : end;
            line.cells().add(text.substring(start, beforeSpaces(text, start, end)));
            start = end + 1;
        }
        return line;
    }

    private String throughClosingQuote(String opened) throws IOException {
        Place start = place.lineOfText(number);
        StringBuilder joined = new StringBuilder(opened);
        for (String text = readLine(); text != null; text = readLine()) {
            joined.append('\n').append(text);
            if (closingQuote(text, 0) >= 0) {
                return joined.toString();
            }
            if (joined.length() > LONGEST_QUOTED_CELL) {
                throw start.error("a quote opens here and is not closed in " + LONGEST_QUOTED_CELL + " characters.");
            }
        }
        throw start.error("a quote opens here and is never closed.");
    }

    private static int closingQuote(String text, int from) {
        int quote = text.indexOf('"', from);
        while (quote >= 0 && text.startsWith("\"", quote + 1)) {
            quote = text.indexOf('"', quote + 2);
        }
        return quote;
    }

    private int afterSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private int beforeSpaces(String text, int start, int end) {
        int at = end;
        while (at > start && isSpace(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private boolean isSpace(char c) {
        return c != separator && SPACES.indexOf(c) >= 0;
    }
}
