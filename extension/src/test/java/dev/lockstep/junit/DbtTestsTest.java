package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static dev.lockstep.junit.Models.KEYED;
import static dev.lockstep.junit.Models.LATE;
import static dev.lockstep.junit.Models.LATER;
import static dev.lockstep.junit.Models.model;
import static dev.lockstep.junit.Models.then;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.ModelRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DbtTestsTest {
    private static final String SOUND = KEYED + "select * from EVENTS";
    private static final String AT_MOST = """
            {% test at_most(model, column_name, top) %}
            select * from {{ model }} where {{ column_name }} > {{ top }}
            {% endtest %}
            """;

    private static Scenario tested(String test) {
        return model(
                SOUND,
                "models/m.yml",
                "models: [{name: m, columns: [{name: amount, data_tests: [" + test + "]}]}]",
                "tests/generic/at_most.sql",
                AT_MOST,
                "seeds/amounts.csv",
                "n\n20\n30\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            unique; 20; unique_m_amount
            not_null; NULL; not_null_m_amount
            {accepted_values: {arguments: {values: [20, 30]}}}; 31; accepted_values_m_amount__20__30
            {accepted_values: {values: [20, 30], quote: false}}; 31; accepted_values_m_amount__False__20__30
            {relationships: {arguments: {to: ref('amounts'), field: n}}}; 31; relationships_m_amount__n__ref_amounts_
            {at_most: {arguments: {top: 30}}}; 31; at_most_m_amount__30
            {at_most: {name: small, arguments: {top: 1}, config: {where: amount > 30}}}; 31; small
            """)
    void aGenericTestRunsAfterEachBatch(String test, String bad, String name) {
        ModelRun healed = tested(test)
                .batch("raw.events", "id | amount\n3 | " + bad)
                .batch(batch -> batch.replace("raw.events", LATER))
                .run();

        assertThat(then(tested(test), LATER)).passesDbtTests();
        assertThatThrownBy(() -> assertThat(healed).passesDbtTests())
                .hasMessageStartingWith("m fails the dbt test " + name + " (models/m.yml")
                .hasMessageContaining("after batch 2 of 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"severity: warn", "error_if: '> 2'"})
    void whatDbtOnlyWarnsOfPasses(String config) {
        assertThat(then(tested("not_null, {at_most: {arguments: {top: 1}, config: {" + config + "}}}"), LATER))
                .passesDbtTests();
    }

    @Test
    void aSingularTestRunsIfItReadsTheModel() {
        Scenario scenario = model(
                SOUND,
                "tests/no_small_ids.sql",
                "select * from {{ ref('m') }} where id < 2",
                "tests/of_another.sql",
                "select * from {{ ref('new_events') }} as m");

        assertThat(then(scenario, LATER)).passesDbtTests();
        assertThatThrownBy(() -> assertThat(then(scenario, LATE)).passesDbtTests())
                .hasMessageStartingWith("m fails the dbt test no_small_ids (tests/no_small_ids.sql");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{not_null: {config: {enabled: false}}}", "{not_null: {config: {severity: warn}}}"})
    void noTestThatCanFailIsNoPass(String test) {
        assertThatThrownBy(() -> assertThat(then(tested(test), LATER)).passesDbtTests())
                .isInstanceOf(LockstepException.class)
                .hasMessageContaining("passesDbtTests has nothing to run");
    }

    @Test
    void anUnknownTestIsAnError() {
        assertThatThrownBy(() -> assertThat(then(tested("not_nul"), LATER)).passesDbtTests())
                .isInstanceOf(LockstepException.class)
                .hasMessageContainingAll("models/m.yml", "not_nul");
    }
}
