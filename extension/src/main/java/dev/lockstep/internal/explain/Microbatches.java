package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.materialize.Microbatch;
import dev.lockstep.internal.rows.Times;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.warehouse.Window;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Faults of microbatch models, whose filter dbt writes. */
final class Microbatches {
    private static final String EVENT_TIME = "event_time";

    private Microbatches() {}

    /** Each window of the run selected the same row. */
    static Optional<Cause> unfilteredInput(Case fault) {
        Step step = fault.step();
        Moment moment = fault.moment();
        if (!step.model().isMicrobatch()
                || moment.selected().isEmpty()
                || Math.max(moment.stored().size(), moment.expected().size()) < 2) {
            return Optional.empty();
        }
        List<String> unfiltered = fault.lab()
                .ask(
                        "unfiltered parents",
                        bench -> bench.parents().stream()
                                .filter(parent -> !parent.config().has(EVENT_TIME))
                                .map(Node::name)
                                .toList())
                .orElse(List.of());
        return unfiltered.isEmpty()
                        || Collections.frequency(
                                        moment.selected(), moment.selected().get(0))
                                < Math.max(step.sql().size(), 2)
                ? Optional.empty()
                : Optional.of(Cause.of(
                        FailureKind.UNFILTERED_MICROBATCH_INPUT,
                        "each of the " + step.sql().size() + " microbatches in " + fault.batch() + " selected "
                                + fault.name() + ".",
                        fault.config().place(EVENT_TIME),
                        unfiltered.get(0) + " has no event_time, so each microbatch reads all of it."));
    }

    static Optional<Cause> missed(Case fault) {
        Node model = fault.step().model();
        BatchSpec.Run run = fault.settings();
        List<Window> windows =
                new Microbatch(model.config()).windows(fault.step().clock(), run.eventTimeStart(), run.eventTimeEnd());
        LocalDateTime start = windows.get(0).start();
        LocalDateTime end = windows.get(windows.size() - 1).end();
        String column = model.config().text(EVENT_TIME, "");
        Optional<String> outside = fault.moment().missing().stream()
                .map(row -> fault.cell(row, column))
                .filter(cell -> Values.time(cell)
                        .filter(time -> time.isBefore(start) || !time.isBefore(end))
                        .isPresent())
                .findFirst();
        if (outside.isEmpty()) {
            return Optional.empty();
        }
        if (Departures.explain(fault)) {
            return Optional.of(Departures.of(fault));
        }
        Place place = fault.config().place("lookback", "batch_size");
        String covered = "The run covered " + Times.format(start) + " to " + Times.format(end) + "; the row has "
                + outside.get() + ".";
        List<Feed> changed = fault.changedFeeds();
        boolean onlyUnfiltered = !changed.isEmpty()
                && fault.lab().feeds().size() > 1
                && changed.stream()
                        .allMatch(feed -> fault.lab()
                                .ask(List.of("windowed", feed.name()), bench -> bench.isWindowed(feed))
                                .equals(Optional.of(false)));
        return Optional.of(
                onlyUnfiltered
                        ? FilterFaults.oneSided(fault, changed.get(0), place, covered)
                        : Cause.of(FailureKind.CLOCK_WINDOW_GAP, FilterFaults.notSelected(fault), place, covered));
    }
}
