package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lockstep.assertions.LockstepSoftAssertions;
import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.ModelRunAssert;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;

@DbtProject("projects/events")
class ExtensionTest {
    private static final String ONE = "id | amount\n1 | 10";
    private static final String NEGATIVE = "id | amount\n2 | -5";
    private static final String REPAIR = "update {{ source('raw', 'events') }} set amount = abs(amount)";

    @Retention(RetentionPolicy.RUNTIME)
    @Batch(into = "raw.events", rows = ONE)
    @Batch(name = "bad row", into = "raw.events", rows = NEGATIVE)
    @Batch(sql = REPAIR)
    @interface FailsInTheMiddle {}

    @Retention(RetentionPolicy.RUNTIME)
    @Batch(into = "raw.events", rows = "id | amount\n2 | 20")
    @Batch(into = "raw.events", rows = ONE)
    @IncrementalScenario(model = "new_events")
    @interface LateRow {}

    /** Finds the project through its enclosing class. */
    static class Cases {
        @IncrementalScenario(model = "fragile")
        @FailsInTheMiddle
        void assertsNothing() {}

        @IncrementalScenario(model = "fragile")
        @FailsInTheMiddle
        void looksOnlyBeforeTheFailure(ModelRun run) {
            assertThat(run).afterBatch(1).hasRowCount(1);
        }

        @IncrementalScenario(model = "fragile")
        @FailsInTheMiddle
        void swallowsTheFailure(ModelRun run) {
            assertThatThrownBy(() -> assertThat(run).matchesFullRefresh());
        }

        @IncrementalScenario(model = "fragile")
        @FailsInTheMiddle
        void takesTheFailureForAKnownFault(ModelRun run) {
            assertThat(run).hasKnownFault(ModelRunAssert::matchesFullRefresh);
        }

        @IncrementalScenario(model = "fragile")
        @Batch(into = "raw.events", rows = NEGATIVE)
        @Batch
        @Batch(sql = REPAIR)
        void expectsOnlyTheFirstOfTwoFailures(ModelRun run) {
            assertThat(run).afterBatch(1).failsWith("negative amount");
        }

        @IncrementalScenario(model = "fragile")
        @Batch(into = "raw.events", rows = ONE, expectError = "negative amount")
        void expectsAFailureInVain() {}
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assertsNothing",
                "looksOnlyBeforeTheFailure",
                "swallowsTheFailure",
                "takesTheFailureForAKnownFault",
                "expectsOnlyTheFirstOfTwoFailures"
            })
    void aFailedRunNeverGoesGreen(String method) {
        assertThat(Executed.method(Cases.class, method).failure())
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("The run of fragile failed in batch 2 of 3")
                .hasMessageContainingAll("models/fragile.sql", "negative amount");
    }

    @Test
    void anUnmetExpectationNeverGoesGreen() {
        assertThat(Executed.method(Cases.class, "expectsAFailureInVain").failure())
                .hasMessage("fragile was expected to fail in batch 1 of 1, but the run succeeded.");
    }

    @Test
    void theBuilderFailsOnAFailedRunWithoutBeingAsked() {
        Scenario start = Scenario.of("fragile").batch("raw.events", ONE);

        assertThatThrownBy(start.batch("raw.events", NEGATIVE)::run)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("The run of fragile failed in batch 2 of 2");
        assertThat(start.batch(batch -> batch.insert("raw.events", NEGATIVE).expectError("negative"))
                        .run())
                .failsWith("negative amount")
                .hasRows(ONE);
    }

    @IncrementalScenario(model = "fragile")
    @FailsInTheMiddle
    void aConfirmedFailureIsExpectedFromThenOn(ModelRun run) {
        assertThatThrownBy(() -> assertThat(run).hasRowCount(2)).hasMessageContaining("negative amount");
        assertThatThrownBy(() -> assertThat(run).failsWith("zero")).hasMessageContaining("but failed otherwise");
        assertThatThrownBy(() -> assertThat(run).afterBatch(1).failsWith("")).hasMessageContaining("the run succeeded");

        assertThat(run)
                .afterBatch("bad row")
                .failsWith("negative amount")
                .hasRows(ONE)
                .noDuplicateKeys();
        assertThat(run).hasRowCount(2).matchesFullRefresh();
    }

    @IncrementalScenario(model = "fragile")
    @FailsInTheMiddle
    void withoutABatchTheFirstFailureIsMeant(ModelRun run) {
        assertThat(run).failsWith("negative amount").hasRowCount(2);
    }

    @LateRow
    void anIdeGetsBothSidesAndTheDescription(ModelRun run) {
        AssertionFailedError error = (AssertionFailedError)
                catchThrowable(() -> assertThat(run).as("all of %s", "events").matchesFullRefresh());

        assertThat(error).hasMessageContaining("of events] new_events differs from its full refresh");
        assertThat(error.getExpected().getStringRepresentation()).contains("1  | 10");
        assertThat(error.getActual().getStringRepresentation()).doesNotContain("10");
    }

    @LateRow
    void softAssertionsCollectEveryFailure(ModelRun run) {
        LockstepSoftAssertions softly = new LockstepSoftAssertions();
        softly.assertThat(run)
                .matchesFullRefresh()
                .noDuplicateKeys()
                .hasKnownFault(fault -> fault.noNullKeys().idempotentUnderRerun())
                .afterBatch(1)
                .hasRowCount(5);

        assertThat(softly.errorsCollected().stream().map(Throwable::getMessage))
                .satisfiesExactly(
                        first -> assertThat(first).contains("differs from its full refresh"),
                        second -> assertThat(second)
                                .contains("no longer has its known fault (noNullKeys)", "(idempotentUnderRerun)"),
                        third -> assertThat(third).contains("new_events has 1 row after batch 1 of 2, not 5"));
    }

    @LateRow
    void aKnownFaultMustBeOfItsKind(ModelRun run) {
        assertThatThrownBy(() -> assertThat(run).hasKnownFault("NULL key", ModelRunAssert::matchesFullRefresh))
                .hasMessageStartingWith("new_events does not fail in the way of its known fault");
        assertThatThrownBy(() -> assertThat(run).hasKnownFault("laet row", ModelRunAssert::matchesFullRefresh))
                .hasMessageEndingWith("Did you mean 'late row'?");
        assertThatThrownBy(() -> assertThat(run).hasKnownFault(fault -> fault.afterBatch(1)))
                .hasMessageContaining("needs a check");
    }

    @IncrementalScenario(
            model = "tagged",
            vars = {"factor: 3", "{suffix: '!'}"},
            env = "REGION=a=b",
            target = "prod",
            functions = "create macro shout(x) as upper(x)",
            hooks = @IncrementalScenario.Hook(containing = "grant"),
            columns =
                    @IncrementalScenario.Columns(
                            of = "raw.events",
                            are = {"id bigint", "amount decimal(10,2)"}))
    @Batch(
            files = @Batch.ProjectFile(path = "models/tagged.sql", text = """
                    {{ config(materialized='incremental', unique_key='id', post_hook='grant all to nobody') }}
                    select id, amount * {{ var('factor') }} as amount, shout(label) || '{{ var("suffix") }}' as label,
                        '{{ env_var("REGION") }} {{ target.name }}' as place, current_date as day
                    from {{ source('raw', 'events') }} join {{ source('raw', 'labels') }} using (id)
                    """),
            now = "2026-03-01 10:00",
            inputs = {
                @Batch.Input(into = "raw.events", rows = ONE),
                @Batch.Input(into = "raw.labels", rows = "id | label\n1 | one\n7 | seven")
            })
    @Batch(
            into = "raw.events",
            file = "scenarios/data/more.csv",
            replace = true,
            vars = "factor: 1",
            fullRefresh = true)
    void everyAttributeReachesTheRun(ModelRun run) {
        assertThat(run.rowsAfterBatch(1)).isEqualTo("""
                id | amount | label | place    | day
                1  | 30.00  | ONE!  | a=b prod | 2026-03-01
                """);
        assertThat(run).hasRows("id | amount\n7 | 70").hasRows(run.rows());
        assertThat(run).hasColumns("id bigint", "amount", "label varchar", "place", "day date");
    }

    @IncrementalScenario(model = "by_day")
    @Batch(
            files = {
                @Batch.ProjectFile(path = "models/by_day.sql", text = """
                        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='day',
                                  batch_size='day', begin='2026-01-01') }}
                        select * from {{ ref('dated') }}
                        """),
                @Batch.ProjectFile(path = "models/dated.sql", text = "{{ config(event_time='day') }} select 1")
            },
            into = "dated",
            rows = "day\n2026-01-01\n2026-01-02\n2026-01-03",
            eventTimeStart = "2026-01-02",
            eventTimeEnd = "2026-01-03")
    @Batch(files = @Batch.ProjectFile(path = "models/dated.sql", remove = true), expectError = "'dated'")
    void eventTimeBoundsAndRemovedFilesReachTheRun(ModelRun run) {
        assertThat(run).hasRows("day\n2026-01-02");
    }

    @Nested
    class Inside {
        @LateRow
        void aNestedClassHasItsEnclosingProject(ModelRun run) {
            org.assertj.core.api.Assertions.assertThat(run).hasRowCount(1);
        }
    }
}
