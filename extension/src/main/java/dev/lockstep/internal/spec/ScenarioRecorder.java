package dev.lockstep.internal.spec;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.rows.RowText;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.rows.TextFiles;
import dev.lockstep.internal.spec.BatchEditor.Entry;
import dev.lockstep.internal.spec.BatchSpec.Expectation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes what the runs gave into a scenario file, as what its batches expect. */
public final class ScenarioRecorder {
    /**
     * What one batch's run left.
     *
     * @param columns empty if there is no table
     * @param error the message, if the run failed
     */
    public record Recorded(
            List<Column> columns,
            List<List<@Nullable String>> rows,
            @Nullable String error) {}

    /** Rounds of editing. What one writes into a batch reaches the batches that merge it in, which the next mends. */
    private static final int MOST_ROUNDS = 5;

    private ScenarioRecorder() {}

    /** Changes only the expectations that differ, and replaces the file in one step or not at all. */
    public static void record(Path file, List<Recorded> perBatch) {
        String before = ScenarioFile.text(file);
        // A table that ends the file reads the same before and after only if its last line is ended.
        String ended = before.endsWith("\n") ? before : before + BatchEditor.lineEnd(before);
        ScenarioSpec original = ScenarioFile.parse(ended, file);
        if (original.batches().size() != perBatch.size()) {
            throw TextFiles.place(file)
                    .error("nothing was recorded: the file has "
                            + original.batches().size() + " batches, but " + perBatch.size() + " were run.");
        }
        String after = edit(ended, original, perBatch, file);
        if (!after.equals(ended)) {
            save(file, after);
        }
    }

    private static String edit(String before, ScenarioSpec original, List<Recorded> perBatch, Path file) {
        String text = before;
        ScenarioSpec scenario = original;
        for (int round = 0;
                round < MOST_ROUNDS && apartFromExpectations(scenario).equals(apartFromExpectations(original));
                round++) {
            BatchEditor editor = new BatchEditor(text);
            boolean changed = false;
            for (int i = 0; i < perBatch.size(); i++) {
                Map<String, Entry> changes =
                        changes(scenario.batches().get(i).expectation(), perBatch.get(i), round > 0);
                changed |= !changes.isEmpty();
                if (i < editor.batchCount()) {
                    editor.change(i, changes);
                }
            }
            if (!changed) {
                return text;
            }
            text = editor.result();
            try {
                scenario = ScenarioFile.parse(text, file);
            } catch (LockstepException brokenByTheEdit) {
                break;
            }
        }
        throw TextFiles.place(file)
                .error("nothing was recorded, because that would change other parts of the file."
                        + " Write out the anchors and aliases that the batches share, and record again.");
    }

    /** @param inherited whether a key that is left over must be overridden, as it cannot be removed */
    private static Map<String, Entry> changes(Expectation old, Recorded run, boolean inherited) {
        Map<String, Entry> changes = new LinkedHashMap<>();
        String error = run.error();
        if (error == null && old.error() != null) {
            changes.put("expect_error", inherited ? line("expect_error: false") : Entry.REMOVED);
        } else if (error != null && (old.error() == null || !error.contains(old.error()))) {
            changes.put("expect_error", line("expect_error: true"));
        }
        if (run.columns().isEmpty()) {
            if (old.columns() != null) {
                changes.put("expect_columns", Entry.REMOVED);
            }
            if (old.rows() != null) {
                changes.put("expect", Entry.REMOVED);
            }
            return changes;
        }
        Map<String, String> types = new LinkedHashMap<>();
        run.columns().forEach(column -> types.put(column.name(), column.type()));
        if (old.columns() != null && !YamlText.inline(old.columns()).equalsIgnoreCase(YamlText.inline(types))) {
            changes.put(
                    "expect_columns",
                    new Entry(
                            YamlText.entry("expect_columns", types, Map.of()),
                            "expect_columns: " + YamlText.inline(types)));
        }
        Entry rows = rows(List.copyOf(types.keySet()), run.rows());
        if (!rows.flow().equals(flow(old.rows()))) {
            changes.put("expect", rows);
        }
        return changes;
    }

    private static Entry line(String line) {
        return new Entry(List.of(line), line);
    }

    private static Entry rows(List<String> header, List<List<@Nullable String>> rows) {
        String table = RowText.format(header, rows);
        String flow = table == null ? YamlText.inline(YamlText.maps(header, rows)) : YamlText.inline(table);
        return new Entry(YamlText.rows("expect", header, rows), "expect: " + flow);
    }

    private static String flow(@Nullable Rows rows) {
        if (rows instanceof Rows.Cells cells) {
            return "expect: " + YamlText.inline(YamlText.maps(cells.header(), cells.rows()));
        }
        return rows instanceof Rows.Text text ? "expect: " + YamlText.inline(text.text()) : "";
    }

    private static String apartFromExpectations(ScenarioSpec scenario) {
        return ScenarioWriter.write(scenario.withBatches(scenario.batches().stream()
                .map(batch -> batch.expecting(Expectation.NONE))
                .toList()));
    }

    private static void save(Path file, String text) {
        try {
            Path real = file.toRealPath();
            if (!Files.isWritable(real)) {
                throw TextFiles.place(file).error("nothing was recorded: the file is read-only.");
            }
            Path draft = Files.createTempFile(real.resolveSibling("."), ".lockstep", ".tmp");
            draft.toFile().deleteOnExit();
            try {
                Files.copy(real, draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
                Files.writeString(draft, text, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new LockstepException(
                    TextFiles.place(file) + ": nothing was recorded: cannot write " + e.getMessage(), e);
        }
    }
}
