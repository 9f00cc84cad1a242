package dev.lockstep.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.infer.TestProject;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Scenarios;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    private static final String INCREMENTAL = "{{ config(materialized='incremental', unique_key='id') }}\n";
    private static final String TWO_BATCHES = """
            batches:
              - insert: {raw.a: [{id: 1, updated_at: '2026-01-01 08:00'}]}
              - insert: {raw.a: [{id: 2, updated_at: '2026-01-02 08:00'}]}
            """;

    @TempDir
    Path folder;

    @Test
    void aColumnThatIsReadAndLeftOutIsNull() {
        ScenarioResult result = verify(
                "select id, updated_at, price * 2 as twice, year(born) as y from $a",
                TWO_BATCHES + "    expect: [{id: 1, twice: null, y: null}, {id: 2, twice: null, y: null}]");

        assertThat(result.message()).isEmpty();
    }

    @Test
    void starGainsOnlyWhatIsReadEvenIfOnlyTheRerunReadsIt() {
        ScenarioResult result = verify(
                new TestProject(folder).sources("[{name: a, columns: [{name: unread}]}]"),
                "select * from $a {% if is_incremental() %} where not coalesce(hidden, false) {% endif %}",
                TWO_BATCHES + "    expect_columns: {id: integer, updated_at: timestamp, hidden: boolean}");

        assertThat(result.message()).isEmpty();
    }

    @Test
    void aSourceThatIsNeverNamedIsEmpty() {
        assertThat(verify("select a.id, b.n + 1 as n from $a a left join $b b on a.id = b.a_id", TWO_BATCHES)
                        .message())
                .isEmpty();
    }

    @Test
    void aVacuousPassSaysWhatWasLeftOut() {
        assertThat(verify("select a.id from $a a join $b b on a.id = b.a_id where a.kind = 'x'", TWO_BATCHES)
                        .message())
                .contains("proves nothing")
                .contains("NULL, since the rows of raw.a leave them out: kind")
                .contains("Empty, since the scenario does not name it: raw.b");
    }

    @Test
    void inputsOfAUnionOfStarsLineUp() {
        ScenarioResult result = verify("select id, x, y from (select * from $a union all select * from $b)", """
                checks: []
                batches:
                  - insert: {raw.a: [{id: 1, x: left}], raw.b: [{id: 2, y: right}]}
                    expect: [{id: 1, x: left, y: null}, {id: 2, x: null, y: right}]
                """);

        assertThat(result.message()).isEmpty();
    }

    @Test
    void typesThatWereReadOffTheRowsGiveWay() {
        ScenarioResult result =
                verify("select id, upper(code) as code, n * 2 as n, list_sum(xs) as total from $a", """
                checks: []
                batches:
                  - insert:
                      raw.a: |
                        id | code | n | xs
                        1  | 12   |   | [1, 2]
                    expect: [{id: 1, code: '12', n: null, total: 3}]
                """);

        assertThat(result.message()).isEmpty();
    }

    @Test
    void textIsJsonWhereTheSqlFlattensIt() {
        ScenarioResult result =
                verify("select id, f.value::string as tag from $a, lateral flatten(input => tags) f", """
                warehouse: snowflake
                checks: []
                batches:
                  - insert:
                      raw.a: |
                        id | tags
                        1  | ["x", "y"]
                    expect: [{tag: x}, {tag: y}]
                """);

        assertThat(result.message()).isEmpty();
    }

    @Test
    void anExpectedErrorStaysOne() {
        ScenarioResult result = verify(
                "select id from $a {% if is_incremental() %} where absent > 0 {% endif %}",
                "checks: []\n" + TWO_BATCHES + "    expect_error: absent");

        assertThat(result.message()).isEmpty();
    }

    @Test
    void aColumnThatSqlHasYetToAddStaysAnError() {
        assertThat(verify(
                                "select id, later from $a",
                                TWO_BATCHES + "    sql: alter table {{ source('raw', 'a') }} add column later int")
                        .message())
                .contains("failed in batch 1")
                .contains("later");
    }

    @Test
    void aMisspeltHeaderIsAnError() {
        assertThat(verify("select id, updated_at from $a", TWO_BATCHES.replace("updated_at", "updatd_at"))
                        .message())
                .contains(
                        "s.yml:3: nothing reads the column 'updatd_at' of raw.a, and models/m.sql:2 reads 'updated_at'");
    }

    @Test
    void aMisspellingInTheModelIsAnError() {
        assertThat(verify("select id, updated_at from $a\nwhere updated_ta is not null", TWO_BATCHES)
                        .message())
                .startsWith("The run of m failed in batch 1")
                .contains("models/m.sql:3: raw.a has no column 'updated_ta'. Did you mean 'updated_at'?");
    }

    @ParameterizedTest
    @CsvSource({
        "updatd_at, updated_at, true",
        "userid, user_id, true",
        "ammount, amount, true",
        "user_di, user_id, true",
        "address1, address2, false",
        "min_price, max_price, false",
        "created_at, updated_at, false",
        "a_id, b_id, false",
        "date, rate, false"
    })
    void tellsSlipsFromSiblings(String one, String other, boolean slip) {
        assertThat(Spelling.isSlip(one, other, false)).isEqualTo(slip);
    }

    private ScenarioResult verify(String sql, String scenario) {
        return verify(new TestProject(folder), sql, scenario);
    }

    private ScenarioResult verify(TestProject project, String sql, String scenario) {
        return Scenarios.verify(
                project.model("m", INCREMENTAL + sql).load(),
                "s",
                ScenarioFile.parse("model: m\n" + scenario, folder.resolve("s.yml")));
    }
}
