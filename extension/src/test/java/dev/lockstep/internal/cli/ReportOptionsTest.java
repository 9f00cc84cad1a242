package dev.lockstep.internal.cli;

import static dev.lockstep.internal.cli.Invoked.lockstep;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportOptionsTest {
    private static final String PRICES = "../examples/prices";

    @TempDir
    Path folder;

    @Test
    void testWritesTheReportAndKeepsTheFailure() {
        Path report = folder.resolve("new/report.html");
        Path kept = folder.resolve("failing_late_delivery.duckdb");
        Invoked invoked = lockstep(
                "test",
                PRICES + "/failing",
                PRICES + "/scenarios",
                "--report",
                report.toString(),
                "--keep-db",
                folder.toString());

        assertThat(invoked.status()).isOne();
        assertThat(invoked.out()).endsWith("kept " + kept + "\n2 passed, 1 failed\n");
        assertThat(report)
                .content(StandardCharsets.UTF_8)
                .contains("Lockstep test: 2 passed, 1 failed", "✗ not selected");
        assertThat(kept).isNotEmptyFile();
    }

    @Test
    void exploreDrawsTheHistoryThatItFound() {
        Path report = folder.resolve("report.html");
        Invoked invoked = lockstep(
                "explore",
                "--project-dir",
                PRICES,
                "--select",
                "latest_price",
                "--budget",
                "20",
                "--report",
                report.toString());

        assertThat(invoked.status()).isOne();
        assertThat(report)
                .content(StandardCharsets.UTF_8)
                .contains("latest_price_empty_target.yml", "✗ not selected", "seed 0");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsAnError() throws IOException {
        String file = Files.createFile(folder.resolve("file")).resolve("below").toString();
        for (String flag : List.of("--report", "--keep-db")) {
            Invoked invoked = lockstep("test", PRICES + "/failing", flag, file);

            assertThat(invoked.status()).isEqualTo(2);
            assertThat(invoked.out()).contains("FAIL failing/late_delivery.yml");
            assertThat(invoked.err()).contains(file, "cannot be written");
        }
    }
}
