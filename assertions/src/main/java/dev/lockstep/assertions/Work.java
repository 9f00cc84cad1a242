package dev.lockstep.assertions;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.TextTable;
import java.util.List;
import java.util.OptionalLong;

/** How many rows each of a scenario's runs handled. {@link #toString()} is a table of them. */
public record Work(List<Run> runs) {
    public Work {
        runs = List.copyOf(runs);
    }

    /** How a run went. */
    public enum Mode {
        /** A first build or a full refresh. */
        BUILD,
        INCREMENTAL,
        /** The figures are of what ran before the failure, even if it was undone. */
        FAILED
    }

    /**
     * One batch's run of the model. Its hooks count, and its ancestors do not.
     *
     * @param batch counted from 1
     * @param selected the rows that the model's query returned
     * @param deleted the rows removed from the model's table
     * @param written the rows inserted into it or updated
     * @param fullRefresh the rows that a build from nothing selects and writes after this batch; empty if it fails
     */
    public record Run(
            int batch, String name, Mode mode, long selected, long deleted, long written, OptionalLong fullRefresh) {}

    /** The run of the batch with this number, counted from 1. */
    public Run ofBatch(int batch) {
        if (batch < 1 || batch > runs.size()) {
            throw new LockstepException(
                    "There is no batch " + batch + ": the scenario has " + runs.size() + ", counted from 1.");
        }
        return runs.get(batch - 1);
    }

    @Override
    public String toString() {
        return TextTable.format(
                List.of("batch", "run", "selected", "deleted", "written", "full refresh"),
                runs.stream()
                        .map(run -> List.of(
                                (run.batch() + " " + run.name()).strip(),
                                Names.lower(run.mode().name()),
                                String.valueOf(run.selected()),
                                String.valueOf(run.deleted()),
                                String.valueOf(run.written()),
                                run.fullRefresh().isPresent()
                                        ? String.valueOf(run.fullRefresh().getAsLong())
                                        : "fails"))
                        .toList());
    }
}
