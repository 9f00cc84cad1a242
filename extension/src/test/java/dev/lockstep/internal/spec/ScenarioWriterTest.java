package dev.lockstep.internal.spec;

import static dev.lockstep.internal.spec.ScenarioFileTest.FILE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.rows.RowPropertiesTest;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.spec.BatchSpec.Expectation;
import dev.lockstep.internal.spec.BatchSpec.Load;
import dev.lockstep.internal.spec.BatchSpec.Run;
import dev.lockstep.internal.spec.BatchSpec.Statement;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ScenarioWriterTest {
    private static final Place PLACE = Place.of("s.yml");

    private static void assertReadsBack(ScenarioSpec scenario) {
        String text = ScenarioWriter.write(scenario);
        assertThat(withoutPlaces(ScenarioFile.parse(text, FILE))).as(text).isEqualTo(withoutPlaces(scenario));
    }

    private static String withoutPlaces(ScenarioSpec scenario) {
        return scenario.toString().replaceAll("place=[^,\\]]*", "");
    }

    @Test
    void recordedScenariosReadBack() {
        for (Path file : RecordedScenariosTest.files()) {
            assertReadsBack(ScenarioFile.read(file));
        }
    }

    @Test
    void anyTextReadsBack() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 500); seed++) {
            Random random = new Random(seed * 7919L);
            Supplier<String> text = () -> Objects.requireNonNullElse(
                    RowPropertiesTest.cell(
                            random, "\n", "\n", "\r", "\u0085", "\0", "no", "~", "<<", "{", "*", "?", ": ", "1e3", "="),
                    "null");
            Rows cells = new Rows.Cells(List.of("a", "b"), List.of(Arrays.asList("\n", text.get())), PLACE);
            BatchSpec batch = new BatchSpec(
                    PLACE,
                    text.get(),
                    Map.of(text.get(), text.get()),
                    List.of(new Load(text.get(), new Rows.Text(text.get(), PLACE), false)),
                    List.of(new Statement(text.get(), PLACE), new Statement(text.get(), PLACE)),
                    new Run(null, Map.of(text.get(), List.of(text.get(), 1e-9, 1e22)), false, null, null),
                    new Expectation(cells, null, text.get()));
            assertReadsBack(ScenarioSpec.of(PLACE, "m", Settings.DEFAULT, List.of(batch)));
        }
    }

    @Test
    void writesCommentsAndGeneratedRows() {
        Rows rows = new Rows.Cells(List.of("id", "note"), List.of(Arrays.asList("100", null)), PLACE);
        BatchSpec batch = new BatchSpec(
                PLACE, "", Map.of(), List.of(new Load("raw.t", rows, false)), List.of(), Run.PLAIN, Expectation.NONE);
        ScenarioSpec scenario = ScenarioSpec.of(PLACE, "m", Settings.DEFAULT, List.of(batch))
                .withColumns(Map.of("raw.t", Map.of("id", "decimal(9,2)")));
        assertThat(ScenarioWriter.write(
                        scenario,
                        new ScenarioWriter.Comments("Found.\nSeed 1.", Map.of("raw.t", Map.of("id", "guessed")))))
                .isEqualTo("""
                # Found.
                # Seed 1.
                model: m
                columns:
                  raw.t:
                    id: decimal(9,2)  # guessed
                batches:
                  - insert:
                      raw.t: |
                        id  | note
                        100 | NULL
                """);
    }
}
