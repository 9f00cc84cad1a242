package dev.lockstep.assertions.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.OnPostgres;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnPostgres
class PostgresTypesTest extends TypesContract {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '{"a": 1, "b": 2}'::json      | = | '{"b":2,"a":1}'::jsonb
            array['{"a": 1}'::json]       | ! | array['{"a": 2}'::json]
            '<a/>'::xml                   | = | '<a/>'::xml
            '<a/>'::xml                   | ! | '<b/>'::xml
            point(1, 2)                   | = | point(1, 2)
            point(1, 2)                   | ! | point(2, 1)
            box '((0,0),(1,4))'           | ! | box '((0,0),(2,2))'
            'a'::char(3)                  | = | 'a'::varchar
            int4range(1, 3)               | ! | int4range(1, 4)
            '10.0.0.0/8'::cidr            | ! | '10.0.0.0/9'::cidr
            1.5::money                    | ! | 1.51::money
            'NaN'::numeric                | = | 'NaN'::numeric
            row(1, 'a')                   | ! | row(1, 'b')
            array[[1, 2]]::float8[]       | ! | array[1, 2]::float8[]
            array[9007199254740993]       | ! | array[9007199254740992::float8]
            """)
    void comparesItsOwnTypes(String actual, String verdict, String expected) {
        assertVerdict(actual, verdict, expected);
    }

    @Test
    void seesThroughACollation() throws SQLException {
        execute("create collation pg_temp.nocase (provider = icu, locale = 'und-u-ks-level2', deterministic = false)");
        assertVerdict("'a' collate pg_temp.nocase", "!", "'A' collate pg_temp.nocase");
    }

    @Test
    void takesASerialForItsInteger() throws SQLException {
        execute("create temp table numbered (id serial); insert into numbered default values");
        assertThat(compare("select * from numbered", "select 1.0 as id").isEmpty())
                .isTrue();
    }
}
