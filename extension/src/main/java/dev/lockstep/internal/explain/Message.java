package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.diff.Cells;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes causes down, each once for all of the keys that share it. */
final class Message {
    private static final int MOST_STEPS_TOLD = 6;
    private static final int LONGEST_LINE = 160;

    /** The keys after the first are only named. */
    private record Paragraph(Cause cause, Project project, String model, List<String> history, List<String> others) {}

    private final Map<List<Object>, Paragraph> paragraphs = new LinkedHashMap<>();
    private final List<String> agreeing = new ArrayList<>();
    private final String model;

    /** The model under test, which goes without saying. */
    Message(String model) {
        this.model = model;
    }

    void add(Inquiry inquiry, Cause cause) {
        paragraphs.put(
                List.of(cause),
                new Paragraph(
                        cause,
                        inquiry.replay().projectAt(inquiry.lastStep().batch()),
                        inquiry.replay().model(),
                        List.of(),
                        List.of()));
    }

    void add(Case fault, Cause cause) {
        String subject = fault.inquiry().replay().model();
        List<String> history = cause.kind() == null ? history(fault) : List.of();
        List<Object> shared = List.of(
                subject,
                String.valueOf(cause.kind()),
                String.valueOf(cause.place()),
                fault.index(),
                fault.moment().fate(),
                history);
        Paragraph earlier = paragraphs.putIfAbsent(
                shared, new Paragraph(cause, fault.config().project(), subject, history, new ArrayList<>()));
        if (earlier != null
                && !earlier.others().contains(fault.name())
                && !earlier.cause().equals(cause)) {
            earlier.others().add(fault.name());
        }
    }

    /** A key on which the table and the full refresh agree, though the check does not. */
    void addAgreeing(Case fault) {
        if (fault.step().fullRefresh() != null
                && fault.history().steps().stream().anyMatch(Step::incremental)) {
            agreeing.add(fault.name());
        }
    }

    /** With the number of keys that were not looked into. */
    Explanation finish(long unexamined) {
        Set<FailureKind> fixed = EnumSet.noneOf(FailureKind.class);
        List<String> parts = new ArrayList<>();
        paragraphs.values().forEach(paragraph -> parts.add(text(paragraph, fixed)));
        if (!agreeing.isEmpty()) {
            parts.add("The full refresh has the same rows for " + String.join(", ", agreeing)
                    + ", so the incremental logic is not what differs.");
        }
        if (!parts.isEmpty() && unexamined > 0) {
            parts.add("Not looked into: " + Cells.count(unexamined, "more key") + ".");
        }
        Optional<Cause> first = paragraphs.values().stream()
                .map(Paragraph::cause)
                .min(Comparator.comparing(cause -> cause.kind() == null));
        return new Explanation(
                first.map(Cause::kind).orElse(null), first.map(Cause::place).orElse(null), String.join("\n\n", parts));
    }

    private String text(Paragraph paragraph, Set<FailureKind> fixed) {
        Cause cause = paragraph.cause();
        FailureKind kind = cause.kind();
        String upstream = paragraph.model().equals(model) ? "" : " in " + paragraph.model() + ", upstream";
        List<String> lines = new ArrayList<>();
        lines.add((kind == null ? "kind unknown" : kind.label()) + upstream + ": " + cause.story());
        if (cause.place() != null) {
            lines.add("  " + quoted(paragraph.project(), cause.place()));
        }
        Stream.concat(cause.evidence().stream(), paragraph.history().stream()).forEach(line -> lines.add("  " + line));
        if (!paragraph.others().isEmpty()) {
            lines.add("  Likewise " + String.join(", ", paragraph.others()) + ".");
        }
        if (kind != null && fixed.add(kind)) {
            lines.add("Usual fix: " + kind.usualFix());
        }
        return String.join("\n", lines);
    }

    private static String quoted(Project project, Place place) {
        String line = place.line() < 1 || !project.files().exists(place.file())
                ? ""
                : project.files()
                        .read(place.file())
                        .lines()
                        .skip(place.line() - 1L)
                        .findFirst()
                        .orElse("")
                        .strip();
        return (place + "   " + (line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line)).strip();
    }

    private static List<String> history(Case fault) {
        List<Moment> moments = fault.keys().get(0).moments();
        List<String> events = IntStream.range(0, moments.size())
                .filter(i ->
                        moments.get(i).arrived() || !moments.get(i).selected().isEmpty() || i == fault.index())
                .mapToObj(i -> fault.history().steps().get(i).label() + ": "
                        + moments.get(i).fate().label())
                .toList();
        int skipped = Math.max(0, events.size() - MOST_STEPS_TOLD);
        return List.of("Its history: " + (skipped > 0 ? "…; " : "")
                + String.join("; ", events.subList(skipped, events.size())) + ".");
    }
}
