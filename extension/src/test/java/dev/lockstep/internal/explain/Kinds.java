package dev.lockstep.internal.explain;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The test project that has broken models of every kind. */
final class Kinds {
    private static final Path FOLDER = Path.of("src/test/resources/kinds");
    static final Project PROJECT = Project.load(FOLDER);

    private Kinds() {}

    static List<ScenarioSpec> scenarios(String name) {
        Path file = FOLDER.resolve("scenarios/" + name + ".yml");
        try {
            return Arrays.stream(Files.readString(file).split("(?m)^---\\R", -1))
                    .map(text -> ScenarioFile.parse(text, file))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
