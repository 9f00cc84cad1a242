package dev.lockstep.internal.verify;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.rows.TextFiles;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.scenario.NoKey;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.scenario.Verdict;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioRecorder;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Verifies whole scenarios: their runs, their checks and their known fault. What goes wrong is in the result. */
public final class Scenarios {
    private Scenarios() {}

    public static ScenarioResult verify(Project project, String name, ScenarioSpec spec) {
        return verify(project, name, spec.place(), () -> spec);
    }

    /**
     * Reads the file and verifies it.
     *
     * @param adjust applied to the scenario as it is read
     * @param record whether what the runs give is first written into the file, as what its batches expect
     */
    public static ScenarioResult verifyFile(
            Project project, Path file, UnaryOperator<ScenarioSpec> adjust, boolean record) {
        return verify(project, nameOf(project, file), TextFiles.place(file), () -> {
            if (record) {
                ScenarioRecorder.record(file, Recording.of(project, adjust.apply(ScenarioFile.read(file))));
            }
            return adjust.apply(ScenarioFile.read(file));
        });
    }

    /** The file's path inside the project, if it is there. */
    public static String nameOf(Project project, Path file) {
        Path root = project.files().root();
        Path absolute = file.toAbsolutePath().normalize();
        return absolute.startsWith(root)
                ? root.relativize(absolute)
                        .toString()
                        .replace(file.getFileSystem().getSeparator(), "/")
                : TextFiles.place(file).file();
    }

    private static ScenarioResult verify(Project project, String name, Place place, Supplier<ScenarioSpec> read) {
        long start = System.nanoTime();
        ScenarioSpec spec = null;
        List<Outcome> outcomes;
        try {
            spec = read.get();
            outcomes = outcomes(project, spec);
        } catch (LockstepException e) {
            outcomes = List.of(Outcome.of(Finding.RUN, Status.COULD_NOT_RUN, String.valueOf(e.getMessage())));
        }
        return new ScenarioResult(name, place, spec, outcomes, Duration.ofNanos(System.nanoTime() - start));
    }

    private static List<Outcome> outcomes(Project project, ScenarioSpec spec) {
        List<Check> checks = Objects.requireNonNullElse(spec.checks(), Play.DEFAULT_CHECKS);
        Verification verification = new Verification(project, spec);
        verification.prepare(checks, spec.allowances());
        List<Outcome> ofChecks = checks.stream()
                .map(check -> outcome(verification, new Request(check, spec.allowances(), Request.USUAL_BATCHES)))
                .toList();
        if (spec.knownFault() != null) {
            ofChecks = KnownFaults.pinAmong(ofChecks, checks, spec.knownFault(), spec);
        }
        return Stream.concat(ofChecks.stream(), Stream.of(verification.outcomeOfRuns()))
                .toList();
    }

    private static Outcome outcome(Verification verification, Request request) {
        String check = request.check().name();
        if (Explorations.explores(request.check())) {
            return verification.outcomeOfRuns().status().isBad()
                    ? Outcome.of(check, Status.SKIPPED, "")
                    : verification.outcome(request);
        }
        Verdict verdict = verification.verdict(request);
        if (verdict instanceof Verdict.Unreached) {
            return Outcome.of(check, Status.SKIPPED, "");
        }
        if (verification.spec().checks() == null
                && verdict instanceof Verdict.Unanswerable unanswerable
                && unanswerable.reason() instanceof NoKey) {
            return Outcome.of(check, Status.SKIPPED, check + " was skipped: " + verification.model() + " has no key.");
        }
        return verification.outcome(request);
    }
}
