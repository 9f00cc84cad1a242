package dev.lockstep.internal.rows;

import static dev.lockstep.internal.rows.Loaded.PLACE;
import static dev.lockstep.internal.rows.Loaded.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InlineRowsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "item_id | price | day\n1 | 2.50 | 2026-01-31\n2 | NULL | 2026-02-01\n",
                "| item_id | price | day |\n|:--|--:|---|\n| 1 | 2.50 | 2026-01-31 |\n| 2 | | 2026-02-01 |",
                "item_id | price | day\n--------+-------+----\n1 | 2.50 | 2026-01-31\n\n2 |  | 2026-02-01",
                "\uFEFFitem_id,price,day\r\n1,2.50,2026-01-31\r\n,,\r\n2,,2026-02-01\r\n\r\n",
                "Item ID;price;day\n1;2,50;31.01.2026\n2;;1.2.2026\n",
                "sep=;\nitem_id;price;day;\n1;2,50;31/01/2026;\n2;;01/02/2026;\n",
                "item_id\tprice\tday\r1\t2.50\t1/31/2026\r2\t\t2/1/2026\r",
                "Prices, by day\n\nitem_id, price, day\n1, \"2,50\", \"Jan 31, 2026\"\n2, , 1 February 2026\n",
                "Prices,,\n,,\nitem_id,price,day\n1,2.50,2026/01/31\n2,,2026年2月1日\n",
                "Prices, net\nitem_id;price;day\n1;2,50;31-Jan-2026\n2;;2026-2-1\n",
                "Prices\nitem_id | price | day\n1 | 2.50 | 2026-01-31\n2 | | 2026-02-01\n",
                "\"item_id\",\"price\",\"day\"\n\"1\",\"2.50\",\"2026-01-31\"\n\"2\",\"\",\"2026-02-01\"\n",
            })
    void everySpellingGivesTheSameTable(String table) {
        Loaded loaded = Loaded.of(table);
        assertThat(loaded.columns())
                .containsExactly(
                        new Column("item_id", "INTEGER"),
                        new Column("price", "DECIMAL(18,2)"),
                        new Column("day", "DATE"));
        assertThat(loaded.rows())
                .containsExactly(List.of("1", "2.50", "2026-01-31"), Arrays.asList("2", null, "2026-02-01"));
        assertThat(loaded.count()).isEqualTo(2);
    }

    @Test
    void quotesKeepTextAsItIs() {
        Loaded loaded = Loaded.of(
                "a | b\n\"\" | \"1\"\n\"NULL\" | 2\n\" x|\"\"y\" | 3\n\"a\" b | 4\nit's'); drop table t; -- | 5");
        assertThat(loaded.column(0)).containsExactly("", "NULL", " x|\"y", "\"a\" b", "it's'); drop table t; --");
        assertThat(loaded.types()).containsExactly("VARCHAR", "VARCHAR");
    }

    @Test
    void aQuotedCellMaySpanLinesInCsv() {
        assertThat(Loaded.of("a,b\n\"x\n\n|y\",1\n").rows()).containsExactly(List.of("x\n\n|y", "1"));
    }

    @Test
    void aHeaderAloneIsNoRowsAndBarsAloneAreNulls() {
        assertThat(Loaded.of("a | b").rows()).isEmpty();
        assertThat(Loaded.of("a | b\n |").rows()).containsExactly(Arrays.asList(null, null));
    }

    @Test
    void typesHoldEveryBatchAndDeclaredColumnsComeFirst() {
        Loaded loaded = Loaded.of(
                List.of(
                        text("n | AT | note\n1 | 2026-01-01 | NULL"),
                        text("at | N | Row Id\n2026-01-02 08:00 | 2.25 | 7")),
                "row_id",
                "bigint");
        assertThat(loaded.columns())
                .containsExactly(
                        new Column("row_id", "bigint"),
                        new Column("n", "DECIMAL(18,2)"),
                        new Column("AT", "TIMESTAMP"),
                        new Column("note", ""));
        assertThat(loaded.rows())
                .containsExactly(
                        Arrays.asList(null, "1.00", "2026-01-01 00:00:00", null),
                        Arrays.asList("7", "2.25", "2026-01-02 08:00:00", null));
    }

    @Test
    void theNewestTimeIsInUtcAndLeavesOutSentinels() {
        Loaded loaded = Loaded.of("a | b\n2026-01-02 01:00+07 | 2099-12-31\n9999-12-31 | 2026-01-01\ninfinity | NULL");
        assertThat(loaded.newest()).isEqualTo(LocalDateTime.parse("2026-01-01T18:00"));
        assertThat(Loaded.of("a\n1").newest()).isNull();
    }

    @Test
    void manyRowsKeepTheirOrderAndTheirLines() {
        List<String> numbers = IntStream.range(0, 500)
                .mapToObj(i -> String.valueOf(i * 7 % 500))
                .toList();
        String table = numbers.stream().collect(Collectors.joining("\n", "n\n", "\n"));
        assertThat(Loaded.of(table).column(0)).isEqualTo(numbers);
        assertThatThrownBy(() -> Loaded.of(table + "99999", "n", "smallint"))
                .hasMessage("s.yml:511: '99999' in column n (smallint) is out of range.");
    }

    @Test
    void cellsMayHoldAnyCharacter() {
        List<String> row = List.of("a\0b\n'", "\\");
        assertThat(Loaded.of(List.of(new Rows.Cells(List.of("x", "y"), List.of(row), PLACE)))
                        .rows())
                .containsExactly(row);
    }

    @Test
    void mistakesNameTheirLine() {
        assertError("a | b\n1 | 2\n\n3", "s.yml:13: the row has 1 cell, but the header has 2 (a, b).");
        assertError(
                "a | b\nx | y | z\n1 | 2 | 3",
                "s.yml:11: the row has 3 cells, but the header has 2 (a, b). Put a cell that holds '|' in double quotes.");
        assertError(
                "name\nSmith, John\nDoe, Jane",
                "s.yml:11: the row has 2 cells, but the header has 1 (name). Put a cell that holds ',' in double quotes.");
        assertError("a | A\n1 | 2", "s.yml:10: the header names the column 'a' twice.");
        assertError("a,,b\n1,2,3", "s.yml:11: '2' stands in a column that has no name in the header.");
        assertError("a,b\n1,\"x\n2,y", "s.yml:11: a quote opens here and is never closed.");
        assertError(" \n", "s.yml:10: there is no header. Rows start with a line of column names.");
    }

    @Test
    void anUnknownColumnGetsTheNearestName() throws SQLException {
        try (Connection db = Loaded.database()) {
            RowLoader loader = RowLoader.open(db, List.of());
            assertThatThrownBy(() -> loader.insert(text("prise\n1"), "t", List.of(new Column("price", "INTEGER"))))
                    .hasMessage("s.yml:10: there is no column 'prise'. Did you mean 'price'?");
        }
    }

    private static void assertError(String table, String message) {
        assertThatThrownBy(() -> Loaded.of(table))
                .isInstanceOf(LockstepException.class)
                .hasMessage(message);
    }
}
