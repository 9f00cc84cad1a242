package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Place;
import java.util.ArrayList;
import java.util.List;

/** A template's output, with the source line behind each of its lines. */
public final class Rendered {
    /** A stretch of output; only literal text moves through the source as it goes. */
    private record Stretch(int offset, Place place, boolean literal) {}

    private final String text;
    private final List<Stretch> stretches;
    private final Place start;

    Rendered(Recorder recorder, Place start) {
        this.text = recorder.text();
        this.stretches = recorder.stretches;
        this.start = start;
    }

    public String text() {
        return text;
    }

    /** Where the first visible character of a line, counted from 1, came from. A macro's output maps to its call. */
    public Place placeOfLine(int lineOfText) {
        int offset = 0;
        for (int line = 1; line < lineOfText && text.indexOf('\n', offset) >= 0; line++) {
            offset = text.indexOf('\n', offset) + 1;
        }
        while (offset < text.length() && (text.charAt(offset) == ' ' || text.charAt(offset) == '\t')) {
            offset++;
        }
        for (int i = stretches.size() - 1; i >= 0; i--) {
            Stretch stretch = stretches.get(i);
            if (stretch.offset <= offset) {
                return stretch.place.lineOfText(stretch.literal ? 1 + Lexer.newlines(text, stretch.offset, offset) : 1);
            }
        }
        return start.lineOfText(1);
    }

    static final class Recorder extends Output {
        private final List<Stretch> stretches = new ArrayList<>();

        @Override
        void append(String text, Place place, boolean literal) {
            if (!text.isEmpty()) {
                stretches.add(new Stretch(length(), place, literal));
            }
            super.append(text, place, literal);
        }
    }
}
