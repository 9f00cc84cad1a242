package dev.lockstep.internal.cli;

import dev.lockstep.internal.report.KeptDatabase;
import dev.lockstep.internal.report.ReportEntry;
import dev.lockstep.internal.report.html.HtmlReport;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that keep a run's evidence. */
final class ReportOptions {
    @Option(names = "--report", paramLabel = "FILE", description = "Also write the results as one HTML page.")
    private @Nullable Path report;

    @Option(
            names = "--keep-db",
            paramLabel = "DIR",
            description = "Keep the tables of each failure there, as a .duckdb file.")
    private @Nullable Path databases;

    void write(String title, Supplier<List<ReportEntry>> entries, Console console) {
        if (report != null) {
            OutputFiles.write(report, HtmlReport.of(title, entries.get()));
        }
        if (databases != null) {
            KeptDatabase.keep(entries.get(), databases).forEach(file -> console.line("kept " + file));
        }
    }
}
