package dev.lockstep.internal.jinja;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** The wordwrap filter, which follows Python's textwrap. */
final class WordWrap {
    private static final String LETTER = "[\\p{L}_]";
    private static final String SPACE_EDGE = "(?<=\\s)(?=\\S)|(?<=\\S)(?=\\s)";
    private static final Pattern AT_SPACES = Pattern.compile(SPACE_EDGE);
    private static final Pattern AT_HYPHENS_TOO = Pattern.compile(SPACE_EDGE
            + "|(?:(?<=L{2}-)|(?<=L-L-))(?=L-?L)".replace("L", LETTER)
            + "|(?<=[\\w!\"'&.,?])(?=-{2,9}\\w)|(?<=[\\w!\"'&.,?]-{2,9})(?=\\w)");

    private final int width;
    private final boolean breaksWords;
    private final boolean breaksHyphens;

    private WordWrap(Call call) {
        width = call.integer(0, 79);
        breaksWords = Py.truthy(call.get(1, true));
        breaksHyphens = Py.truthy(call.get(3, true));
        if (width <= 0) {
            throw Access.expected("a width above 0", (long) width);
        }
    }

    static String apply(String text, Call call) {
        WordWrap wrap = new WordWrap(call);
        String separator = call.text(2, "\n");
        List<String> paragraphs = Strings.lines(text, false);
        paragraphs.replaceAll(paragraph -> Strings.join(separator, wrap.lines(paragraph)));
        return Strings.join(separator, paragraphs);
    }

    private List<String> lines(String paragraph) {
        Limits.spend((long) Limits.ITERATION_WORK * paragraph.length());
        Deque<String> chunks = new ArrayDeque<>(List.of((breaksHyphens ? AT_HYPHENS_TOO : AT_SPACES).split(paragraph)));
        List<String> lines = new ArrayList<>();
        while (!chunks.isEmpty()) {
            if (!lines.isEmpty() && chunks.getFirst().isBlank()) {
                chunks.removeFirst();
            }
            List<String> line = takeLine(chunks);
            if (!line.isEmpty() && line.get(line.size() - 1).isBlank()) {
                line.remove(line.size() - 1);
            }
            if (!line.isEmpty()) {
                lines.add(String.join("", line));
            }
        }
        return lines;
    }

    private List<String> takeLine(Deque<String> chunks) {
        List<String> line = new ArrayList<>();
        int room = width;
        while (!chunks.isEmpty() && chunks.getFirst().length() <= room) {
            room -= chunks.getFirst().length();
            line.add(chunks.removeFirst());
        }
        if (chunks.isEmpty() || chunks.getFirst().length() <= width) {
            return line;
        }
        if (breaksWords) {
            String word = Limits.spendOn(chunks.removeFirst());
            int hyphen = breaksHyphens ? word.lastIndexOf('-', room - 1) : -1;
            int cut = hyphen > 0 && !word.substring(0, hyphen).replace("-", "").isEmpty() ? hyphen + 1 : room;
            line.add(word.substring(0, cut));
            chunks.addFirst(word.substring(cut));
        } else if (line.isEmpty()) {
            line.add(chunks.removeFirst());
        }
        return line;
    }
}
