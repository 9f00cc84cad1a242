package dev.lockstep.internal.explain;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.project.Project;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One model's history, and the labs and parsed queries that its cases share. */
final class Inquiry implements AutoCloseable {
    private final Replay replay;
    private final History history;
    private final Map<String, Lab> labs = new HashMap<>();
    private final Map<String, Filters> filters = new HashMap<>();
    private final Map<String, Optional<History>> alternatives = new HashMap<>();

    Inquiry(Replay replay) {
        this.replay = replay;
        this.history = History.record(replay, false);
    }

    Replay replay() {
        return replay;
    }

    History history() {
        return history;
    }

    Step lastStep() {
        return history.steps().get(history.steps().size() - 1);
    }

    Lab lab(Step step) {
        return labs.computeIfAbsent(step.label(), unused -> new Lab(replay, step));
    }

    Config config(Step step) {
        Project project = replay.projectAt(step.batch());
        return new Config(
                step.model(),
                Manifest.of(project, replay.spec().settings(), Map.of()).warehouse(),
                project);
    }

    Filters filters(Step step) {
        return filters.computeIfAbsent(
                step.label(),
                unused -> new Filters(step, config(step).warehouse().dialect()));
    }

    /** The history of a variant of the scenario, if it gets as far. */
    Optional<History> alternative(String name, Replay variant) {
        return alternatives.computeIfAbsent(name, unused -> {
            try {
                return Optional.of(History.record(variant, false))
                        .filter(other -> other.steps().size() == history.steps().size());
            } catch (LockstepException cannotBePlayed) {
                return Optional.empty();
            }
        });
    }

    /** The keys that the finding lists, in its order; where it has none, those that are wrong or doubled in the end. */
    List<KeyHistory> keysInQuestion() {
        Focus focus = replay.focus();
        Set<KeyHistory> listed = new LinkedHashSet<>();
        Map<Row, KeyHistory> byKey = new HashMap<>();
        history.keys().forEach(key -> byKey.put(key.key(), key));
        if (!focus.values().isEmpty()
                && Config.columnsOf(focus.columns(), history.columns()).size()
                        >= focus.columns().size()) {
            List<Kept> tables = history.steps().stream().flatMap(Step::results).toList();
            for (List<@Nullable String> value : focus.values()) {
                Focus one = new Focus(focus.columns(), List.of(value));
                tables.stream()
                        .flatMap(table -> table.where(one).in(history.identity()).stream())
                        .map(byKey::get)
                        .filter(Objects::nonNull)
                        .forEach(listed::add);
            }
        }
        return !listed.isEmpty()
                ? List.copyOf(listed)
                : history.keys().stream()
                        .filter(key -> !last(key).isRight()
                                || (!history.key().isEmpty()
                                        && last(key).stored().size() > 1))
                        .toList();
    }

    /** The cases of these keys, in their order. */
    List<Case> cases(List<KeyHistory> keys) {
        if (!history.key().isEmpty()) {
            return keys.stream()
                    .map(key -> new Case(this, List.of(key), onset(key)))
                    .toList();
        }
        // A doubled row is a case of its own; a missing and an extra one may be two versions of the same.
        Map<List<Object>, List<KeyHistory>> groups = keys.stream()
                .sorted(Comparator.comparing(
                        key -> key.moments().get(onset(key)).missing().isEmpty()))
                .collect(Collectors.groupingBy(
                        key -> List.of(onset(key), key.moments().get(onset(key)).addedBeside()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return groups.values().stream()
                .map(rows -> new Case(this, rows, onset(rows.get(0))))
                .toList();
    }

    /** The step since which the key has been wrong; for a key that the full refresh has likewise, its last change. */
    private int onset(KeyHistory key) {
        List<Moment> moments = key.moments();
        int at = moments.size() - 1;
        // A rerun may also change the table by catching up.
        if (lastStep().rerun() && moments.get(at).isRight()) {
            at--;
        }
        boolean right = moments.get(at).isRight();
        while (at > 0
                && history.steps().get(at).incremental()
                && (right
                        ? Row.same(moments.get(at).before(), moments.get(at).stored())
                        : !moments.get(at - 1).isRight())) {
            at--;
        }
        return at;
    }

    private static Moment last(KeyHistory key) {
        return key.moments().get(key.moments().size() - 1);
    }

    @Override
    public void close() {
        labs.values().forEach(Lab::close);
    }
}
