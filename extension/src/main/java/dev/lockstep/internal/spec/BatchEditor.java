package dev.lockstep.internal.spec;

import dev.lockstep.internal.spec.BatchSpans.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Sets and removes keys of batches in the text of a scenario file, and keeps every comment. */
final class BatchEditor {
    /** An entry in YAML's two styles. */
    record Entry(List<String> block, String flow) {
        static final Entry REMOVED = new Entry(List.of(), "");
    }

    private record Edit(int start, int end, String text) {}

    private static final Pattern COMMENT = Pattern.compile("#.*");
    private static final Pattern REST_OF_LINE = Pattern.compile(".*");
    private static final Pattern NEXT_COMMENT_LINE = Pattern.compile("(?:[ \t]*\\R)++( *)#.*");

    private final String text;
    private final String newline;
    private final Span batches;
    private final List<Edit> edits = new ArrayList<>();

    BatchEditor(String text) {
        this.text = text;
        this.newline = lineEnd(text);
        this.batches = BatchSpans.find(text);
    }

    static String lineEnd(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    int batchCount() {
        return batches.children().size();
    }

    void change(int index, Map<String, Entry> changes) {
        Span batch = batches.children().get(index);
        Map<String, Span> existing = batch.entries();
        boolean flow = batches.isFlow() || (batch.isFlow() && !existing.isEmpty());
        List<Entry> added = new ArrayList<>();
        changes.forEach((key, entry) -> {
            Span old = existing.get(key);
            if (old != null && flow) {
                edits.add(
                        entry.equals(Entry.REMOVED)
                                ? removalInFlow(old)
                                : new Edit(old.start(), old.end(), entry.flow()));
            } else if (old != null) {
                replace(old, entry.block());
            } else if (!entry.equals(Entry.REMOVED)) {
                added.add(entry);
            }
        });
        if (added.isEmpty()) {
            return;
        }
        if (flow) {
            addInFlow(batch, String.join(", ", added.stream().map(Entry::flow).toList()));
        } else {
            add(batch, added.stream().flatMap(entry -> entry.block().stream()).toList());
        }
    }

    String result() {
        StringBuilder result = new StringBuilder();
        int done = 0;
        edits.sort(Comparator.comparingInt(Edit::start));
        for (Edit edit : edits) {
            result.append(text, done, Math.max(done, edit.start())).append(edit.text());
            done = Math.max(done, edit.end());
        }
        return result.append(text, done, text.length()).toString();
    }

    private Edit removalInFlow(Span entry) {
        Matcher comma = Pattern.compile("\\s*, *").matcher(text).region(entry.end(), text.length());
        if (comma.lookingAt()) {
            return new Edit(entry.start(), comma.end(), "");
        }
        String before = text.substring(0, entry.start()).stripTrailing();
        return new Edit(before.endsWith(",") ? before.length() - 1 : entry.start(), entry.end(), "");
    }

    private void addInFlow(Span batch, String entries) {
        if (batch.event() instanceof AliasEvent) {
            edits.add(new Edit(batch.start(), batch.end(), "{<<: " + source(batch) + " , " + entries + "}"));
        } else if (batch.children().isEmpty()) {
            edits.add(new Edit(batch.start(), batch.end(), "{" + entries + "}"));
        } else {
            int end = batch.children().get(batch.children().size() - 1).end();
            edits.add(new Edit(end, end, ", " + entries));
        }
    }

    private void add(Span batch, List<String> lines) {
        if (!batch.children().isEmpty()) {
            int column = batch.children().get(0).column();
            int end = endWithComments(batch.end(), column);
            edits.add(new Edit(end, end, newline + " ".repeat(column) + join(lines, column)));
            return;
        }
        // The batch is an alias, {} or a bare dash.
        boolean bare = batch.start() == batch.end();
        int column = batch.column() + (bare ? 1 : 0);
        int end = endWithComments(batch.end(), column);
        List<String> all = new ArrayList<>(lines);
        if (batch.event() instanceof AliasEvent) {
            all.add(0, "<<: " + source(batch));
        }
        List<String> comments = comments(text.substring(batch.end(), end));
        edits.add(new Edit(batch.start(), end, (bare ? " " : "") + join(withComments(all, comments), column)));
    }

    private void replace(Span entry, List<String> lines) {
        int end = endWithComments(entry.end(), entry.column());
        List<String> comments = new ArrayList<>();
        collectComments(entry, comments);
        comments.addAll(comments(text.substring(entry.end(), end)));
        List<String> all = withComments(lines, comments);
        // Removing takes the line end before the entry too, or the space after a dash.
        int start = all.isEmpty() ? startOfGap(entry) : entry.start();
        edits.add(new Edit(start, end, join(all, entry.column())));
    }

    private int startOfGap(Span entry) {
        int lineStart = entry.start() - entry.column();
        String lead = text.substring(lineStart, entry.start());
        return lead.isBlank()
                ? lineStart - (text.startsWith("\r\n", lineStart - 2) ? 2 : 1)
                : lineStart + lead.stripTrailing().length();
    }

    /** The first comment stays on the key's line, unless there are more; then all go above it. */
    private static List<String> withComments(List<String> lines, List<String> comments) {
        List<String> all = new ArrayList<>(lines);
        if (comments.size() == 1 && !lines.isEmpty()) {
            all.set(0, all.get(0) + "  " + comments.get(0));
        } else {
            all.addAll(0, comments);
        }
        return all;
    }

    /** Comments stand between values, and on the first line of a block of text. */
    private void collectComments(Span span, List<String> found) {
        if (span.children().isEmpty()) {
            if (span.event() instanceof ScalarEvent scalar && (scalar.isLiteral() || scalar.isFolded())) {
                found.addAll(comments(source(span).lines().findFirst().orElse("")));
            }
            return;
        }
        int from = span.start();
        for (Span child : span.children()) {
            found.addAll(comments(text.substring(from, child.start())));
            collectComments(child, found);
            from = child.end();
        }
        found.addAll(comments(text.substring(from, span.end())));
    }

    private static List<String> comments(String betweenValues) {
        return COMMENT.matcher(betweenValues).results().map(MatchResult::group).toList();
    }

    /** The end of the line, or of the deeper comment lines after it, which a table written above them would swallow. */
    private int endWithComments(int from, int column) {
        Matcher matcher = REST_OF_LINE.matcher(text).region(from, text.length());
        int end = matcher.lookingAt() ? matcher.end() : from;
        matcher.usePattern(NEXT_COMMENT_LINE);
        while (matcher.region(end, text.length()).lookingAt()
                && matcher.group(1).length() > column) {
            end = matcher.end();
        }
        return end;
    }

    private String join(List<String> lines, int column) {
        return String.join(newline + " ".repeat(column), lines);
    }

    private String source(Span span) {
        return text.substring(span.start(), span.end());
    }
}
