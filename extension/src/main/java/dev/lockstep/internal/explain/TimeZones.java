package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Project;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a fault down to time zones if it goes away once the project keeps to UTC. */
final class TimeZones {
    private static final Pattern ZONE = Pattern.compile(
            "\\b(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US|Canada|Etc)/[A-Z][\\w/+-]*|(?<=')(?:[ECMP][SD]T|CES?T|JST|IST)(?=')");
    private static final Pattern OFFSET = Pattern.compile(
            "(?im)(?<=[+-] ?interval '?|date_?add\\('?hour'?, ?-?)(?:[1-9]|1[0-4])(?=(?:'? ?hours?\\b|,)[^\\n]*\\bas \\w*(?:date|day|local))");

    private TimeZones() {}

    /** The cause is what the fault looks like otherwise. */
    static Optional<Cause> check(Case fault, Optional<Cause> cause) {
        Replay replay = fault.inquiry().replay();
        Map<String, @Nullable String> inUtc = new LinkedHashMap<>();
        List<Place> places = new ArrayList<>();
        for (String file : files(fault)) {
            String text = replay.project().files().read(file);
            String neutral =
                    OFFSET.matcher(ZONE.matcher(text).replaceAll("UTC")).replaceAll("0");
            if (!neutral.equals(text)) {
                inUtc.put(file, neutral);
                places.add(new Place(
                        file,
                        1
                                + Arrays.mismatch(
                                        text.lines().toArray(), neutral.lines().toArray())));
            }
        }
        boolean vanishes = !inUtc.isEmpty()
                && cause.map(Cause::kind).filter(FailureKind.NULL_KEY::equals).isEmpty()
                && fault.inquiry()
                        .alternative(
                                "in UTC",
                                replay.with(
                                        replay.project().withFiles(inUtc),
                                        replay.spec().batches()))
                        .filter(other -> wrongKeys(other, fault.index()) == 0
                                && other.steps().get(fault.index()).table().total() > 0)
                        .isPresent();
        if (!vanishes) {
            return cause;
        }
        Cause seen =
                cause.orElse(Cause.of(null, fault.name() + " went wrong in " + fault.batch() + ".", places.get(0)));
        return Optional.of(Cause.of(
                FailureKind.TIME_ZONE,
                seen.story(),
                seen.place(),
                seen.evidence().stream().findFirst().orElse(""),
                "With UTC for the zone at " + places.get(0) + ", the table is right."));
    }

    private static long wrongKeys(History history, int step) {
        return history.keys().stream()
                .filter(key -> !key.moments().get(step).isRight())
                .count();
    }

    /** Where a zone that the model uses can be written: its lineage, the macros that they name, and the vars. */
    private static List<String> files(Case fault) {
        Project project = fault.inquiry().replay().project();
        List<Node> lineage = new ArrayList<>(fault.step().lineage());
        Collections.reverse(lineage);
        lineage.removeIf(node -> node.kind() != Kind.MODEL);
        String code = lineage.stream().map(node -> node.definition().code()).collect(Collectors.joining());
        return Stream.of(
                        lineage.stream().map(node -> node.definition().place()),
                        project.root().macros().entrySet().stream()
                                .filter(macro -> code.contains(macro.getKey()))
                                .map(macro -> macro.getValue().place()),
                        code.contains("var(")
                                        || project.root().macros().keySet().stream()
                                                .anyMatch(code::contains)
                                ? Stream.of(project.root().place())
                                : Stream.<Place>empty())
                .flatMap(places -> places.map(Place::file))
                .distinct()
                .filter(project.files()::exists)
                .toList();
    }
}
