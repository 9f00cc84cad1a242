package dev.lockstep.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    /** Cells of one column, given with a semicolon between rows. */
    private static String column(String cells) {
        return "| c |\n| " + cells.replace("; ", " |\n| ") + " |";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1; -2147483648                 | INTEGER       | 1; -2147483648
            1; 2147483648                  | BIGINT        | 1; 2147483648
            9223372036854775808; 1         | HUGEINT       | 9223372036854775808; 1
            1; 0.125; -.5                  | DECIMAL(18,3) | 1.000; 0.125; -0.500
            12345678901234567890.5         | DECIMAL(38,1) | 12345678901234567890.5
            0.30000000000000004; 1         | DOUBLE        | 0.30000000000000004; 1.0
            1.5e3; NaN                     | DOUBLE        | 1500.0; nan
            1,234.50; 1,000                | DECIMAL(18,2) | 1234.50; 1000.00
            1.234,50; 1.000; 2,125         | DECIMAL(18,3) | 1234.500; 1000.000; 2.125
            1 234 567; 12,34,567; −5; ٣    | INTEGER       | 1234567; 1234567; -5; 3
            －１２．５                     | DECIMAL(18,1) | -12.5
            null; NA; $5                   | VARCHAR       | null; NA; $5
            007; 8                         | VARCHAR       | 007; 8
            +4930123                       | VARCHAR       | +4930123
            1e3                            | VARCHAR       | 1e3
            no; yes                        | VARCHAR       | no; yes
            08:30                          | VARCHAR       | 08:30
            Nan                            | VARCHAR       | Nan
            1.2.26; 10.0.0.1               | VARCHAR       | 1.2.26; 10.0.0.1
            1; 2026-01-01                  | VARCHAR       | 1; 2026-01-01
            TRUE; false                    | BOOLEAN       | true; false
            08:30:00                       | TIME          | 08:30:00
            2026-01-31T08:00; 1/31/2026 12:05 AM | TIMESTAMP | 2026-01-31 08:00:00; 2026-01-31 00:05:00
            2026-01-31 08:00:00.123456789  | TIMESTAMP_NS  | 2026-01-31 08:00:00.123456789
            2026-01-31T08:00:00+07:00; 2026-01-31 08:00 | TIMESTAMP WITH TIME ZONE | 2026-01-31 01:00:00+00; 2026-01-31 08:00:00+00
            """)
    void infers(String cells, String type, String stored) {
        Loaded loaded = Loaded.of(column(cells));
        assertThat(loaded.types()).containsExactly(type);
        assertThat(loaded.column(0)).containsExactly(stored.split("; ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int                       | 007; 2.0; 1e3              | 7; 2; 1000
            numeric(6, 2)             | 1.230; 1.5                 | 1.23; 1.50
            float                     | 0.1; -inf                  | 0.1; -inf
            text                      | 1,234; 01/02/2026; 1.50    | 1,234; 01/02/2026; 1.50
            bool                      | no; 1                      | false; true
            date                      | 20260131; 2026-01-31 00:00 | 2026-01-31; 2026-01-31
            datetime                  | 2026-01-31 08:00+02; 2026-07-01 12:00 Europe/Berlin | 2026-01-31 06:00:00; 2026-07-01 10:00:00
            time                      | 8:30 pm                    | 20:30:00
            interval                  | 3 days                     | 3 days
            integer[]                 | [1, NULL]; []              | [1, NULL]; []
            struct(date date, n float, d decimal(4,1)) | {'date': 2026-01-31, 'n': 0.1, 'd': 0.1} | {'date': 2026-01-31, 'n': 0.1, 'd': 0.1}
            map(varchar, integer)     | {a=1}                      | {a=1}
            json                      | {"a": 1.10}                | {"a": 1.10}
            blob                      | \\x00a                     | \\x00a
            """)
    void converts(String type, String cells, String stored) {
        assertThat(Loaded.of(column(cells), "c", type).column(0)).containsExactly(stored.split("; ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            INTEGER      | 1.5                 | is not a whole number, and would be rounded.
            INTEGER      | 12 kg               | is not a number.
            INTEGER      | 2147483648          | is out of range.
            INTEGER      | 1,234               | is ambiguous: its comma could mark decimals or thousands.
            DECIMAL(6,2) | 1.234               | has more than 2 decimals, and would be rounded.
            DECIMAL(6,2) | 12345.6             | is out of range.
            decimal      | 1.2345              | has more than 3 decimals
            FLOAT        | 16777217            | has more digits than the type holds
            DOUBLE       | 9007199254740993    | has more digits than the type holds
            DOUBLE       | 1e999               | is too large.
            BOOLEAN      | 2                   | is neither true nor false.
            DATE         | 2026-01-31 08:00    | has a time of day, which would be lost.
            DATE         | 2026-02-30          | names a day that does not exist.
            DATE         | 01/02/2026          | is ambiguous: either the day or the month could come first.
            DATE         | 31/01/26            | is ambiguous: its year has two digits.
            TIMESTAMP    | 2026-01-31 25:00    | names a time of day that does not exist.
            TIMESTAMP    | 1769846400          | is not a date.
            TIMESTAMP_S  | 2026-01-31 08:00:00.5 | has more than 0 decimals of a second
            TIME         | 08:00+02            | is not a plain time of day.
            INTEGER[]    | [1.5]               | does not fit that type.
            INTEGER[]    | [x]                 | does not fit that type.
            STRUCT(d DATE) | {'d': '2026-01-31 08:00:00'} | does not fit that type.
            STRUCT(a INTEGER) | {'a': 1, 'b': 2} | does not fit that type.
            UUID         | 7                   | does not fit that type.
            """)
    void refuses(String type, String cell, String reason) {
        assertThatThrownBy(() -> Loaded.of(column("NULL; " + cell), "c", type))
                .isInstanceOf(LockstepException.class)
                .hasMessageStartingWith("s.yml:12: '" + cell + "' in column c (" + type + ") " + reason);
    }

    @Test
    void otherCellsSettleACommaButADecimalCommaAloneNeverMakesAPointThousands() {
        assertThatThrownBy(() -> Loaded.of(column("1,5; 1.230"))).hasMessageContaining("'1.230' in column c");
        assertThat(Loaded.of("a | b\n1,5 | 1,234").column(1)).containsExactly("1.234");
        assertThat(Loaded.of("a | b\n1.5 | 1,234").column(1)).containsExactly("1234");
        assertThatThrownBy(() -> Loaded.of("a | b\n1,5 | 1.234"))
                .hasMessageContaining("its point could mark decimals or thousands");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "N/A", "#DIV/0!", "(1,500.75)", "1500.75-", "$12", "12 %"})
    void aSlipAmongNumbersDoesNotTurnThemIntoText(String slip) {
        assertThatThrownBy(() -> Loaded.of(List.of(Loaded.text(column(slip)), Loaded.text(column("1")))))
                .hasMessageStartingWith("s.yml:11: '" + slip + "' in column c (INTEGER) is not a number.");
    }

    @Test
    void datesThatDisagreeSettleNothing() {
        assertThatThrownBy(() -> Loaded.of(column("13/01/2026; 01/13/2026; 01/02/2026")))
                .hasMessageContaining("'01/02/2026' in column c (DATE) is ambiguous");
    }

    @Test
    void timesOutsideRowsFollowTheSameRules() {
        assertThat(Times.parse("2026-01-31T08:00+07:00", Loaded.PLACE))
                .isEqualTo(LocalDateTime.parse("2026-01-31T01:00"));
        assertThatThrownBy(() -> Times.parse("soon", Loaded.PLACE))
                .hasMessage("s.yml:10: 'soon' is not a date or a time. Write it like 2026-01-31 08:00:00.");
    }
}
