package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.text.Place;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as a user gave them. */
public sealed interface Rows {
    Place place();

    /** A table with a header, whose first line is at {@code place}. */
    record Text(String text, Place place) implements Rows {}

    /** Cells that are already apart: a list of maps, or generated rows. */
    record Cells(List<String> header, List<List<@Nullable String>> rows, Place place) implements Rows {}

    /** A CSV, JSON or Parquet file, named at {@code place}. */
    record File(Path path, Place place) implements Rows {}
}
