package dev.lockstep.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenariosTest {
    private static final Project EVENTS = Project.load(Path.of("src/test/resources/projects/events"));
    private static final String LATE = """
            model: new_events
            batches:
              - insert: {raw.events: [{id: 2, amount: 20}]}
              - insert: {raw.events: [{id: 1, amount: 10}]}
            """;
    private static final String KEYLESS = """
            model: m
            batches:
              - insert: {raw.events: [{id: 1}]}
                files:
                  models/m.sql: |
                    {{ config(materialized='incremental') }}
                    from {{ source('raw', 'events') }} {% if is_incremental() %} except from {{ this }} {% endif %}
              - insert: {raw.events: [{id: 2}]}
            """;

    private static ScenarioResult verify(String yaml) {
        return Scenarios.verify(EVENTS, "name", ScenarioFile.parse(yaml, Path.of("s.yml")));
    }

    @Test
    void eachDefaultCheckHasItsOutcome() {
        assertThat(verify(LATE).outcomes())
                .extracting(Outcome::check, Outcome::status)
                .containsExactly(
                        tuple("noDuplicateKeys", Status.PASSED),
                        tuple("matchesFullRefresh", Status.FAILED),
                        tuple("idempotentUnderRerun", Status.PASSED),
                        tuple("run", Status.PASSED));
    }

    @Test
    void theKeyCheckIsSkippedOnlyIfNobodyAskedForIt() {
        assertThat(verify(KEYLESS).status()).isEqualTo(Status.PASSED);
        assertThat(verify(KEYLESS).notes()).containsExactly("noDuplicateKeys was skipped: m has no key.");
        assertThat(verify(KEYLESS + "checks: [noDuplicateKeys]").status()).isEqualTo(Status.COULD_NOT_RUN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            checks: []                                               # PASSED        # ""
            where: id > 1                                            # PASSED        # ""
            known_fault: {check: matchesFullRefresh}                 # PASSED        # ""
            known_fault: {check: matchesFullRefresh, kind: NULL key} # FAILED        # does not fail in the way
            known_fault: {check: noDuplicateKeys, reason: old}       # FAILED        # no longer has its known fault (noDuplicateKeys: old)
            known_fault: {check: noNullKeys}                         # COULD_NOT_RUN # not among the checks
            known_fault: {check: matchesFullRefresh, kind: lat row}  # COULD_NOT_RUN # Did you mean 'late row'?
            ignore_columns: [amont]                                  # COULD_NOT_RUN # Did you mean 'amount'?
            """)
    void theFileSaysWhatMustHold(String line, Status status, String message) {
        ScenarioResult result = verify(LATE + line);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.message()).contains(message);
    }

    @Test
    void aKnownFaultHidesNoOtherFailure() {
        String pinned = "known_fault: {check: matchesFullRefresh}\n";

        assertThat(verify(LATE + pinned + "checks: [matchesFullRefresh, returnsNoRows: select 1]")
                        .problems())
                .extracting(Outcome::check)
                .containsExactly("returnsNoRows");
        assertThat(verify(LATE + "    expect: []\n" + pinned).problems())
                .extracting(Outcome::check)
                .containsExactly("expect");
    }

    @Test
    void aKnownFaultCoversTheChecksThatItAlsoBreaks() {
        String appended = KEYLESS.replace("except from {{ this }}", "where id >= (select max(id) from {{ this }})");

        ScenarioResult result =
                verify(appended + "key: [id]\nknown_fault: {check: noDuplicateKeys, kind: overlap appended}");

        assertThat(result.message()).isEmpty();
        assertThat(result.notes()).contains("the known fault also breaks idempotentUnderRerun");
    }

    @Test
    void aFailedRunIsReportedOnceAndIsNoKnownFault() {
        ScenarioResult result =
                verify(LATE.replace("new_events", "bad_sql") + "known_fault: {check: matchesFullRefresh}");

        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(result.problems()).extracting(Outcome::check).containsExactly("run");
    }

    @Test
    void theUsualChainCostsOnePlay(@TempDir Path folder) throws IOException {
        Path rows = Files.writeString(folder.resolve("late.csv"), "id,amount\n3,30\n");
        Verification run = new Verification(
                EVENTS,
                ScenarioFile.parse(LATE.replace("[{id: 1, amount: 10}]", "{file: late.csv}"), folder.resolve("s.yml")));

        run.assertThat().noDuplicateKeys();
        Files.delete(rows);

        run.assertThat().matchesFullRefresh().idempotentUnderRerun();
        assertThat(run.outcomeOfRuns().status()).isEqualTo(Status.PASSED);
        assertThatThrownBy(() -> run.assertThat().hasRowCount(2)).hasMessageContaining("there is no file");
    }
}
