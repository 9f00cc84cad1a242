package dev.lockstep.internal.cli;

import dev.lockstep.assertions.LockstepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the files that flags ask for. */
final class OutputFiles {
    private OutputFiles() {}

    static void write(Path file, String text) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new LockstepException(file + ": cannot be written: " + e.getMessage(), e);
        }
    }
}
