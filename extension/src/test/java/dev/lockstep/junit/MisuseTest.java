package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.ModelRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each slip gives one error, with its place and the name that was meant. */
class MisuseTest {
    private static final String ONE = "id | amount\n1 | 10";

    @DbtProject("projects/events")
    static class Cases {
        @IncrementalScenario(model = "new_evnets")
        @Batch(into = "raw.events", rows = ONE)
        void model() {}

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE)
        @Batch(into = "raw.evnts", rows = ONE)
        void input(ModelRun run) {
            assertThat(run).matchesFullRefresh();
        }

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE)
        @Batch(into = "raw.events", rows = "id | amuont\n2 | 20")
        void column() {}

        @IncrementalScenario(model = "new_events", vars = "facter: 2")
        @Batch(into = "raw.events", rows = ONE)
        void var() {}

        @IncrementalScenario(model = "new_events", vars = "factor=2")
        @Batch(into = "raw.events", rows = ONE)
        void varSyntax() {}

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE + "\n2 | 20 | 200")
        void raggedRow() {}

        @IncrementalScenario(
                model = "new_events",
                columns = @IncrementalScenario.Columns(of = "raw.events", are = "amount integer"))
        @Batch(into = "raw.events", rows = ONE + "\n2 | lots")
        void cell() {}

        @IncrementalScenario(model = "new_events", key = "idd")
        @Batch(into = "raw.events", rows = ONE)
        @Batch
        void key(ModelRun run) {
            assertThat(run).noDuplicateKeys();
        }

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE)
        @Batch
        void ignoredColumn(ModelRun run) {
            assertThat(run).ignoringColumns("amont").matchesFullRefresh();
        }

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE)
        void expectedColumn(ModelRun run) {
            assertThat(run).hasRows("id | amont\n1 | 10");
        }

        @IncrementalScenario(model = "new_events")
        @Batch(name = "first load", into = "raw.events", rows = ONE)
        void batchName(ModelRun run) {
            assertThat(run).afterBatch("frist load").hasRowCount(1);
        }

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE)
        void batchNumber(ModelRun run) {
            assertThat(run).afterBatch(2).hasRowCount(1);
        }

        @IncrementalScenario(model = "new_events")
        void noBatch() {}

        @Test
        @Batch(into = "raw.events", rows = ONE)
        @Batch
        void noScenario() {}

        @IncrementalScenario(model = "new_events")
        @Batch(rows = ONE)
        void noInput() {}

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE, file = "scenarios/data/more.csv")
        void rowsAndFile() {}

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", file = "scenarios/data/mroe.csv")
        void file() {}

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE, now = "tomorrow")
        void clock() {}

        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE, sql = "update {{ source('raw', 'events') }} set amont = 1")
        void batchSql() {}

        @DbtProject("projects/evnts")
        @IncrementalScenario(model = "new_events")
        @Batch(into = "raw.events", rows = ONE)
        void project() {}

        @IncrementalScenario(model = "bad_jinja")
        @Batch(into = "raw.events", rows = ONE)
        void jinja() {}

        @IncrementalScenario(model = "bad_sql")
        @Batch(into = "raw.events", rows = ONE)
        void sql(ModelRun run) {
            assertThat(run).matchesFullRefresh();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            model          # Cases.model:                             # Did you mean 'new_events'?
            input          # @Batch 2 of Cases.input:                 # Did you mean 'raw.events'?
            column         # raw.events in @Batch 2 of Cases.column:1:    # no column 'amuont'. Did you mean 'amount'?
            var            # Cases.var:                               # Did you mean 'factor'?
            varSyntax      # Cases.varSyntax:                         # as in 'days: 3'
            raggedRow      # raw.events in @Batch 1 of Cases.raggedRow:3: # the row has 3 cells, but the header has 2
            cell           # raw.events in @Batch 1 of Cases.cell:3:  # 'lots' in column amount (integer)
            key            # Cases.key:                               # Did you mean 'id'?
            ignoredColumn  # Unknown ignored column 'amont'           # Did you mean 'amount'?
            expectedColumn # hasRows:1:                               # Did you mean 'amount'?
            batchName      # Cases.batchName:                         # Did you mean 'first load'?
            batchNumber    # Cases.batchNumber:                       # there is no batch 2
            noBatch        # Cases.noBatch:                           # needs at least one batch
            noScenario     # Cases.noScenario:                        # @Batch needs @IncrementalScenario
            noInput        # @Batch 1 of Cases.noInput:               # name the input
            rowsAndFile    # @Batch 1 of Cases.rowsAndFile:           # either rows or a file
            file           # @Batch 1 of Cases.file:                  # Did you mean 'more.csv'?
            clock          # @Batch 1 of Cases.clock:                 # 'tomorrow' is not a date
            batchSql       # the sql of @Batch 1 of Cases.batchSql:1: # amont
            project        # Cases.project:                           # Did you mean 'projects/events'?
            """)
    void aSlipInTheTestCannotRun(String method, String place, String complaint) {
        assertThat(Executed.method(Cases.class, method).failure())
                .isInstanceOf(LockstepException.class)
                .hasMessageStartingWith(place)
                .hasMessageContaining(complaint);
    }

    @Test
    void brokenJinjaFailsTheRunAtItsLine() {
        assertThat(Executed.method(Cases.class, "jinja").failure())
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("The run of bad_jinja failed in batch 1 of 1:")
                .hasMessageContaining("models/broken/bad_jinja.sql:4: ");
    }

    @Test
    void brokenSqlFailsTheRunAtItsLine() {
        assertThat(Executed.method(Cases.class, "sql").failure())
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("The run of bad_sql failed in batch 1 of 1:")
                .hasMessageContainingAll("models/broken/bad_sql.sql:4: ", "\"amount\"", ">     amuont");
    }
}
