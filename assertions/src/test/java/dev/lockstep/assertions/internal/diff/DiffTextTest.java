package dev.lockstep.assertions.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.OnDatabase;
import dev.lockstep.assertions.internal.check.Allowances;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffTextTest extends OnDatabase {
    @Test
    void showsChangedCellsSideBySide() {
        String columns = "product_id, price, updated_at";
        Diff diff = compare(
                values(columns, "(4, 100004, timestamp '2026-11-01 08:00'), (2, 222000, null)"),
                values(columns, "(2.0, 222000, null), (4.0, 444000, timestamp '2026-11-01 20:00')"),
                "product_id");

        assertThat(diff.summary()).isEqualTo("1 of 2 rows");
        assertLines(diff.table(), """
                  product_id | column     | incremental         | full refresh
                  4          | price      | 100004              | 444000
                             | updated_at | 2026-11-01 08:00:00 | 2026-11-01 20:00:00
                """);
        assertThat(diff.actualText()).isEqualTo("""
                product_id | price  | updated_at
                4          | 100004 | 2026-11-01 08:00:00
                """);
        assertThat(diff.expectedText()).isEqualTo("""
                product_id | price  | updated_at
                4.0        | 444000 | 2026-11-01 20:00:00
                """);
    }

    @Test
    void listsEachKindOfDifferenceApart() {
        Diff diff = compare(
                values("id, v, old", "(1, 'a', 0), (3, 'c', 0), (3, 'stale', 0), (10, 'x', 0), (null, 'n', 0)"),
                values("id, v", "(1, 'b'), (2, 'm'), (3, 'c'), (null, 'n')"),
                "id");

        assertThat(diff.summary()).isEqualTo("1 column and 4 of 6 rows");
        assertLines(diff.table(), """
                  columns only in incremental: old

                  id | column | incremental | full refresh
                  1  | v      | a           | b

                  only in full refresh:
                  id | v
                  2  | m

                  only in incremental:
                  id | v
                  10 | x

                  keys with several rows (incremental vs full refresh), and their unmatched rows:
                  rows   | unmatched in | id | v
                  2 vs 1 | incremental  | 3  | stale
                """);
    }

    @Test
    void countsCopiesWhenThereIsNoKey() {
        Diff diff = compare(values("v", "('a'), ('a'), ('b')"), values("v", "('a'), ('b'), ('b')"));

        assertThat(diff.summary()).isEqualTo("1 of 3 rows");
        assertLines(diff.table(), """
                  rows that occur a different number of times:
                  v | incremental | full refresh
                  a | 2           | 1
                  b | 1           | 2
                """);
    }

    @Test
    void tellsApartValuesThatLookAlike() {
        Diff diff = compare(
                "select 1 id, null::text a, '' b, 'x ' c, 'x' || chr(10) d, 'a' || chr(160) || 'b' e, chr(233) f, 0.1::float g",
                "select 1 id, 'NULL' a, null::text b, 'x' c, 'x\\n' d, 'a b' e, 'e' || chr(769) f, 0.1::double g",
                "id");

        assertLines(diff.table(), """
                  id | column | incremental | full refresh
                  1  | a      | NULL        | 'NULL'
                     | b      | ''          | NULL
                     | c      | 'x '        | x
                     | d      | 'x\\n'       | x\\n
                     | e      | 'a\\u00a0b'  | a b
                     | f      | '\\u00e9'    | 'e\\u0301'
                     | g      | 0.1 (FLOAT) | 0.1 (DOUBLE)
                """);
    }

    @Test
    void cutsLongCellsAroundTheDifference() {
        String actual = "select 1 id, repeat('x', 500) || 'A' || repeat('y', 500) v";
        String expected = actual.replace("'A'", "'B'");
        String cut = "…" + "x".repeat(20) + "A" + "y".repeat(39) + "…";

        assertThat(compare(actual, expected, "id").table()).contains(cut, cut.replace('A', 'B'));
        assertThat(compare(actual, expected).table()).contains(cut, cut.replace('A', 'B'));
    }

    @Test
    void capsWhatItListsAndGivesTrueTotals() {
        Diff diff = compare("select range id, 1 v from range(100)", "select range id, 2 v from range(30, 150)", "id");

        assertThat(diff.differences())
                .hasSize(20)
                .last()
                .extracting(KeyDifference::key)
                .isEqualTo(List.of("19"));
        assertThat(diff.table()).endsWith("… and 130 more keys; in all 70 changed, 50 missing, 30 extra");
    }

    @Test
    void capsTheRowsOfOneKey() {
        Diff diff = compare("select 1 id, range v from range(500)", "select 1 id, 0 v", "id");

        assertThat(diff.differences().get(0).actual()).hasSize(10);
        assertThat(diff.table()).contains("500 vs 1 | incremental").endsWith("… and 489 more rows");
    }

    @Test
    void listsDuplicateKeys() {
        Duplicates duplicates = new Differ(connection)
                .duplicates("(select nullif(range % 30, 0) k from range(61))", List.of("K"), Allowances.NONE);

        assertThat(duplicates.summary()).isEqualTo("30 duplicate keys in 61 of 61 rows");
        assertThat(duplicates.table()).startsWith("  k  | rows\n  1  | 2\n").endsWith("  20 | 2\n  … and 10 more keys");
    }

    @Test
    void samplesTheFirstRowsInOrder() {
        Sample sample = new Differ(connection).sample("(select 25 - range n, '東京' city, null z from range(25))");

        assertThat(sample.count()).isEqualTo(25);
        assertThat(sample.table())
                .startsWith("  n  | city | z\n  1  | 東京 | NULL\n  2  |")
                .endsWith("… and 5 more rows");
    }

    private static void assertLines(String text, String expected) {
        assertThat(text + "\n").isEqualTo(expected);
    }
}
