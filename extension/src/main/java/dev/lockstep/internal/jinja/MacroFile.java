package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.tree.TagNode;
import dev.lockstep.assertions.internal.text.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Finds a file's top-level blocks without parsing their bodies, as dbt's block extractor does. */
public final class MacroFile {
    private static final Set<String> KINDS = Set.of("macro", "test", "materialization", "snapshot", "docs");

    /** A tag's first two words, and its extent with the white space that it trims. */
    private record Head(String keyword, String name, int opening, int start, int end) {}

    private final String source;
    private int counted;
    private Place countedPlace;

    private MacroFile(String source, Place start) {
        this.source = source;
        this.countedPlace = start.lineOfText(1);
    }

    public static List<Block> scan(String source, String file) {
        return scan(source, new Place(file, 1));
    }

    static List<Block> scan(String source, Place start) {
        return new MacroFile(source, start).blocks();
    }

    private List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        Head head = nextHead(0);
        while (head != null) {
            int end = head.end;
            if (KINDS.contains(head.keyword)) {
                Place place = placeOf(head.opening);
                Head close = closeOf(head, place);
                end = close.end;
                String body = source.substring(head.end, Math.max(head.end, close.start));
                blocks.add(new Block(head, place, source.substring(head.opening, end), body, placeOf(head.end)));
            }
            head = nextHead(end);
        }
        return blocks;
    }

    private Head closeOf(Head open, Place place) {
        String keyword = "end" + open.keyword;
        for (Head head = nextHead(open.end); head != null && !KINDS.contains(head.keyword); head = nextHead(head.end)) {
            if (head.keyword.equals(keyword)) {
                return head;
            }
        }
        // A stray quote in the body must not take the file's other blocks with it.
        for (int at = source.indexOf("{%", open.opening + 2); at >= 0; at = source.indexOf("{%", at + 2)) {
            Head head = head(at, source.indexOf("%}", at + 2));
            if (head.keyword.equals(keyword) && head.end >= open.end) {
                return head;
            }
            if (head.keyword.equals(open.keyword)) {
                break;
            }
        }
        throw new JinjaException("the " + open.keyword + " '" + open.name + "' has no {% " + keyword + " %}.")
                .at(place);
    }

    private @Nullable Head nextHead(int from) {
        int at = source.indexOf('{', from);
        while (at >= 0 && at + 1 < source.length()) {
            int next = at + 1;
            char kind = source.charAt(at + 1);
            if (kind == '#') {
                next = source.indexOf("#}", at + 2);
            } else if (kind == '{') {
                next = closer(at + 2, "}}");
            } else if (kind == '%') {
                Head head = head(at, closer(at + 2, "%}"));
                if (!head.keyword.equals("raw")) {
                    return head;
                }
                Matcher end = Lexer.RAW_END.matcher(source);
                next = end.find(head.end) ? end.end() : -1;
            }
            at = next < 0 ? -1 : source.indexOf('{', next);
        }
        return null;
    }

    /** Where a closing delimiter stands outside quotes; if the quotes do not pair up, the first one. */
    private int closer(int from, String delimiter) {
        for (int at = from; at >= 0 && at < source.length(); ) {
            char c = source.charAt(at);
            if (c == delimiter.charAt(0) && source.startsWith(delimiter, at)) {
                return at;
            }
            at = c == '\'' || c == '"' ? Lexer.endOfString(source, at) : at + 1;
        }
        return source.indexOf(delimiter, from);
    }

    private Head head(int opening, int closer) {
        boolean trimsBefore = source.startsWith("-", opening + 2);
        int keywordStart =
                Strings.skipSpace(source, opening + (trimsBefore || source.startsWith("+", opening + 2) ? 3 : 2));
        int keywordEnd = Lexer.endOfName(source, keywordStart);
        int nameStart = Strings.skipSpace(source, keywordEnd);
        int end = closer < 0 ? source.length() : closer + 2;
        return new Head(
                source.substring(keywordStart, keywordEnd),
                source.substring(nameStart, Lexer.endOfName(source, nameStart)),
                opening,
                trimsBefore ? Strings.skipSpaceBack(source, opening) : opening,
                source.startsWith("-", closer - 1) ? Strings.skipSpace(source, end) : end);
    }

    /** Offsets must be asked for in rising order. */
    private Place placeOf(int offset) {
        countedPlace = countedPlace.lineOfText(1 + Lexer.newlines(source, counted, offset));
        counted = offset;
        return countedPlace;
    }

    /** One top-level block. Threads may share it. */
    public static final class Block {
        private final Head head;
        private final Place place;
        private final String source;
        private final String body;
        private final Place bodyPlace;
        private volatile @Nullable TagNode parsed;

        private Block(Head head, Place place, String source, String body, Place bodyPlace) {
            this.head = head;
            this.place = place;
            this.source = source;
            this.body = body;
            this.bodyPlace = bodyPlace;
        }

        /** One of macro, test, materialization, snapshot and docs. */
        public String kind() {
            return head.keyword;
        }

        public String name() {
            return head.name;
        }

        public Place place() {
            return place;
        }

        public String source() {
            return source;
        }

        public String body() {
            return body;
        }

        public Place bodyPlace() {
            return bodyPlace;
        }

        /** The macro or test as a function that sees these globals. Its body is parsed at the first call. */
        public JinjaFunction bind(Globals globals) {
            return new Bound(this, globals);
        }

        private TagNode parsed() {
            TagNode node = parsed;
            if (node == null) {
                try {
                    node = (TagNode) Tree.parse(source, place).get(0);
                } catch (JinjaException e) {
                    throw e.leaving(name());
                }
                parsed = node;
            }
            return node;
        }
    }

    private record Bound(Block block, Globals globals) implements JinjaFunction {
        @Override
        public Object call(Arguments arguments) {
            try {
                return new Macro(block.parsed(), Scope.ROOT, globals, false).call(arguments);
            } catch (Return ended) {
                return ended.value();
            }
        }

        @Override
        public String toString() {
            return "<macro " + block.name() + ">";
        }
    }
}
