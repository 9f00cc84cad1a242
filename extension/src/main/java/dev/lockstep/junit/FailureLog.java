package dev.lockstep.junit;

import dev.lockstep.internal.report.KeptDatabase;
import dev.lockstep.internal.report.ReportEntry;
import dev.lockstep.internal.report.html.HtmlReport;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The failures handed to one test. Nothing is played or written unless the test ends with one of them. */
final class FailureLog {
    private final ExtensionContext context;
    private final boolean writesReport;
    private final boolean keepsDatabase;
    private final Set<Verification> failed = new LinkedHashSet<>();
    private final List<ReportEntry> certain = new ArrayList<>();

    FailureLog(ExtensionContext context) {
        this.context = context;
        this.writesReport = Switches.isOn(context, DbtProject.REPORT_PARAMETER, true);
        this.keepsDatabase = Switches.isOn(context, DbtProject.KEEP_DATABASE_PARAMETER, false);
    }

    /** One of its checks failed, which the test may yet catch. */
    synchronized void add(Verification verification) {
        failed.add(verification);
    }

    /** What a failure that Lockstep itself throws at JUnit is about. */
    synchronized void add(List<ReportEntry> entries) {
        certain.addAll(entries);
    }

    /** For a check outside the test's body. */
    void require(Runnable check) {
        try {
            check.run();
        } catch (AssertionError failure) {
            throw reported(failure);
        }
    }

    /** The failure with the paths of what was published; the same one if nothing was. */
    synchronized AssertionError reported(AssertionError failure) {
        if (!writesReport && !keepsDatabase) {
            return failure;
        }
        List<String> lines = new ArrayList<>();
        try {
            List<ReportEntry> entries = entriesOf(failure);
            if (!entries.isEmpty()) {
                context.publishDirectory("lockstep", folder -> publish(entries, folder, lines));
            }
        } catch (RuntimeException | LinkageError e) {
            context.publishReportEntry("lockstep", "The failure's report could not be published: " + e);
        }
        return lines.isEmpty() ? failure : Failures.endingWith(failure, String.join("\n", lines));
    }

    private void publish(List<ReportEntry> entries, Path folder, List<String> lines) throws IOException {
        if (writesReport) {
            Path page =
                    Files.writeString(folder.resolve("report.html"), HtmlReport.of(context.getDisplayName(), entries));
            lines.add("Report: " + page.toAbsolutePath().normalize().toUri());
        }
        if (keepsDatabase) {
            KeptDatabase.keep(entries, folder)
                    .forEach(file ->
                            lines.add("Database: " + file.toAbsolutePath().normalize()));
        }
    }

    /** A failure that the test caught is not in the message, and is left out. */
    private List<ReportEntry> entriesOf(AssertionError failure) {
        String message = Failures.messagesOf(failure);
        List<ReportEntry> entries = new ArrayList<>(certain);
        for (Verification verification : failed) {
            List<Outcome> outcomes = verification.answers().stream()
                    .filter(outcome -> !outcome.status().isBad() || message.contains(outcome.message()))
                    .toList();
            ScenarioSpec spec = verification.spec();
            ReportEntry entry = new ReportEntry(
                    verification.project(), spec.model(), spec.place().toString(), spec, outcomes);
            if (entry.status().isBad()) {
                entries.add(entry);
            }
        }
        return entries;
    }
}
