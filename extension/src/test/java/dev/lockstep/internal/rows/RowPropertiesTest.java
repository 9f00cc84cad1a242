package dev.lockstep.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each case comes from its seed, which a failure names. */
public class RowPropertiesTest {
    private static final List<String> PIECES = List.of(
            "|",
            ",",
            ";",
            "\t",
            " ",
            "\u00A0",
            "\"",
            "'",
            "-",
            "--",
            ":",
            "#",
            "\\",
            "NULL",
            "1",
            "0.5",
            "a",
            "b c",
            "é",
            "数",
            "😀",
            "2026-01-31");

    public static String cell(Random random, String... more) {
        List<String> pieces = Stream.concat(PIECES.stream(), Stream.of(more)).toList();
        return random.nextInt(8) == 0
                ? null
                : random.ints(random.nextInt(4), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining());
    }

    private static List<String> header(Random random) {
        return IntStream.rangeClosed(0, random.nextInt(4))
                .mapToObj(i -> "c" + i)
                .toList();
    }

    private static List<List<String>> rows(Random random, List<String> header, String... more) {
        return Stream.generate(
                        () -> header.stream().map(name -> cell(random, more)).toList())
                .limit(random.nextInt(5))
                .toList();
    }

    private static void assertReadsBack(String text, List<String> header, List<List<String>> rows, int seed) {
        TextTable table = TextTable.of(text, Loaded.PLACE);
        List<List<String>> read = new ArrayList<>();
        table.scan(row -> read.add(row.cells()));
        assertThat(table.header()).as("seed %d:%n%s", seed, text).isEqualTo(header);
        assertThat(read).as("seed %d:%n%s", seed, text).isEqualTo(rows);
    }

    @Test
    void aFormattedTableReadsBack() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 3000); seed++) {
            Random random = new Random(seed * 7919L);
            List<String> header = header(random);
            List<List<String>> rows = rows(random, header);
            assertReadsBack(RowText.format(header, rows), header, rows, seed);
        }
    }

    @Test
    void csvReadsBackWithAnySeparatorAndLineEnd() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 3000); seed++) {
            Random random = new Random(seed * 7919L);
            List<String> header = header(random);
            List<List<String>> rows = rows(random, header, "\n");
            String separator = List.of(",", ";", "\t").get(random.nextInt(3));
            String lineEnd = List.of("\n", "\r\n", "\n\n").get(random.nextInt(3));
            StringBuilder text =
                    new StringBuilder(random.nextBoolean() ? "\uFEFF" : "").append(String.join(separator, header));
            for (List<String> row : rows) {
                text.append(lineEnd)
                        .append(row.stream().map(RowPropertiesTest::csvCell).collect(Collectors.joining(separator)));
            }
            assertReadsBack(text.toString(), header, rows, seed);
        }
    }

    private static String csvCell(String cell) {
        if (cell == null) {
            return "NULL";
        }
        return cell.matches("[a-z0-9é数.:#-]+") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }

    @Test
    void inferredTypesKeepEveryNumber() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed * 7919L);
            List<BigDecimal> numbers = Stream.generate(() -> BigDecimal.valueOf(
                            random.nextLong() >> random.nextInt(64), random.nextInt(3) * random.nextInt(5)))
                    .limit(3)
                    .toList();
            Loaded loaded = Loaded.of(numbers.stream()
                    .map(n -> Loaded.text("n\n" + n.toPlainString()))
                    .toList());
            assertThat(loaded.column(0).stream().map(BigDecimal::new))
                    .as("seed %d", seed)
                    .usingElementComparator(BigDecimal::compareTo)
                    .isEqualTo(numbers);
        }
    }
}
