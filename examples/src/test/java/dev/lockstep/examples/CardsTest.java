package dev.lockstep.examples;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.IncrementalScenario;
import dev.lockstep.junit.Scenario;
import dev.lockstep.junit.ScenarioFiles;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Card transactions loaded a day at a time. */
@DbtProject("cards")
class CardsTest {
    /** 1 January, and then a batch with one transaction on each of these days. */
    private static ModelRun januaryDays(String model, String days) {
        String header = "transaction_id | transaction_date | amount\n";
        String rows = Arrays.stream(days.split(" "))
                .map(day -> day + " | 2024-01-0" + day + " | 20.00\n")
                .collect(Collectors.joining());
        return Scenario.of(model)
                .batch("card_transactions", header + "1 | 2024-01-01 | 10.50")
                .batch("card_transactions", header + rows)
                .run();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "3 4", "2 3 4 5"})
    void anOpenEndedWindowCatchesUp(String days) {
        assertThat(januaryDays("transactions_since_last_day", days))
                .noDuplicateKeys()
                .matchesFullRefresh()
                .idempotentUnderRerun();
    }

    @Test
    void theDayAfterTheMaximumStallsOnASkippedDay() {
        assertThat(januaryDays("transactions_next_day", "3 4"))
                .hasRowCount(1)
                .hasKnownFault("clock window gap", ModelRunAssert::matchesFullRefresh);
    }

    @Test
    void theDayAfterTheMaximumLagsAfterAnOutageAndMovesOnEachRerun() {
        assertThat(januaryDays("transactions_next_day", "2 3 4 5"))
                .hasRowCount(2)
                .hasKnownFault("clock window gap", ModelRunAssert::matchesFullRefresh)
                .hasKnownFault(ModelRunAssert::idempotentUnderRerun);
    }

    // region backfill
    @IncrementalScenario(model = "transactions_next_day")
    @Batch(into = "card_transactions", rows = """
            transaction_id | transaction_date | amount
            1              | 2024-01-01       | 10.50
            2              | 2024-01-02       | 20.00
            """)
    @Batch(
            sql = "update {{ ref('card_transactions') }} set amount = 99.99 where transaction_id = 1",
            vars = "target_date: '2024-01-01'")
    void targetDateBackfillsOneDay(ModelRun run) {
        assertThat(run).idempotentUnderRerun().matchesFullRefresh();
    }
    // endregion

    @ScenarioFiles
    Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
        return files;
    }
}
