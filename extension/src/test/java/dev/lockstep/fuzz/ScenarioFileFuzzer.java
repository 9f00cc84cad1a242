package dev.lockstep.fuzz;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.ScenarioWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A Jazzer target: a scenario file is refused with Lockstep's own error, or else can be written and read again. */
public final class ScenarioFileFuzzer {
    private static final Path FILE = Path.of("s.yml");

    private ScenarioFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        ScenarioSpec scenario;
        try {
            scenario = ScenarioFile.parse(new String(input, StandardCharsets.UTF_8), FILE);
        } catch (LockstepException expected) {
            return;
        }
        ScenarioFile.parse(ScenarioWriter.write(scenario), FILE);
    }
}
