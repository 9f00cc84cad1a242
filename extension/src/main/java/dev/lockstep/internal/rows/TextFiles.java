package dev.lockstep.internal.rows;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** How users' files are named in messages. */
public final class TextFiles {
    private TextFiles() {}

    /** The file, by its path from the working directory if it lies under that. */
    public static Place place(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path here = Path.of("").toAbsolutePath();
        return Place.of((absolute.startsWith(here) && !absolute.equals(here) ? here.relativize(absolute) : absolute)
                .toString());
    }

    public static LockstepException unreadable(Place file, IOException cause) {
        String reason = "cannot be read: " + cause.getMessage();
        if (cause instanceof CharacterCodingException) {
            reason = "this is not UTF-8 text. Save the file with the encoding UTF-8.";
        } else if (cause instanceof NoSuchFileException) {
            reason = "there is no such file.";
        } else if (cause instanceof AccessDeniedException) {
            reason = "cannot be read: permission denied.";
        }
        return new LockstepException(file + ": " + reason, cause);
    }

    /** A sentence that names the neighbour which a missing file may have been meant to be; else empty. */
    public static String hint(Path missing) {
        String[] neighbours =
                missing.toAbsolutePath().resolveSibling(".").toFile().list();
        return Names.nearest(
                        String.valueOf(missing.getFileName()), neighbours == null ? List.of() : List.of(neighbours))
                .map(name -> Names.hint(name, List.of(name)))
                .orElse("");
    }
}
