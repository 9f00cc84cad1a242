package dev.lockstep.internal.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.internal.spec.ScenarioRecorder.Recorded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioRecorderTest {
    private static final List<Column> COLUMNS = List.of(new Column("id", "INTEGER"));
    private static final Recorded ONE = new Recorded(COLUMNS, List.of(List.of("1")), null);
    private static final Recorded FAILED = new Recorded(List.of(), List.of(), "it broke");

    @TempDir
    Path folder;

    private String record(String text, Recorded... perBatch) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yml"), text);
        ScenarioRecorder.record(file, List.of(perBatch));
        assertThat(folder.toFile().list()).containsExactly("s.yml");
        return Files.readString(file);
    }

    @Test
    void keepsCommentsAndLineEnds() throws IOException {
        String before = """
                \uFEFF# 😀 top
                model: m
                batches:
                - name: a  # named
                  sql: |
                    select 1 -- # no comment

                # the second
                - expect: |  # why
                    id
                    #9
                  expect_error: true
                  expect_columns: {id: TEXT}  # types
                  name: b
                      # deep
                - expect_error: broke
                  expect:
                    # gone
                    - {id: 1}
                checks: []  # end
                """;
        String after = """
                \uFEFF# 😀 top
                model: m
                batches:
                - name: a  # named
                  sql: |
                    select 1 -- # no comment
                  expect: |
                    id
                    1

                # the second
                - expect: |  # why
                    id
                    1
                  expect_columns: {id: INTEGER}  # types
                  name: b
                      # deep
                - expect_error: broke
                  # gone
                checks: []  # end
                """;
        assertThat(record(before, ONE, ONE, FAILED)).isEqualTo(after);
        assertThat(record(before.replace("\n", "\r\n"), ONE, ONE, FAILED)).isEqualTo(after.replace("\n", "\r\n"));
    }

    @Test
    void writesIntoEveryShapeOfBatch() throws IOException {
        String before = """
                model: m
                batches:
                  - &first
                    name: a
                  - *first
                  - {}  # empty
                  -
                  - {expect_error: true, name: b}
                  - expect_error: true""";
        Recorded lineBreak = new Recorded(COLUMNS, List.of(List.of("a\nb")), null);
        assertThat(record(before, FAILED, ONE, lineBreak, FAILED, ONE, ONE)).isEqualTo("""
                model: m
                batches:
                  - &first
                    name: a
                    expect_error: true
                  - <<: *first
                    expect: |
                      id
                      1
                    expect_error: false
                  - expect:  # empty
                      - {id: "a\\nb"}
                  - expect_error: true
                  - {name: b, expect: "id\\n1\\n"}
                  -
                    expect: |
                      id
                      1
                """);
    }

    @Test
    void leavesTheFileAloneWhenItCannotRecord() {
        String shared = "model: m\nbatches:\n  - expect: &rows [{id: 2}]\n  - insert: {t: *rows}\n";
        assertThatThrownBy(() -> record(shared, ONE, ONE)).hasMessageContaining("nothing was recorded");
        assertThatThrownBy(() -> record(shared, ONE)).hasMessageContaining("the file has 2 batches, but 1 were run");
        assertThat(folder.resolve("s.yml")).hasContent(shared);
    }

    @Test
    void recordsIntoEveryRecordedScenario() throws IOException {
        for (Path file : RecordedScenariosTest.files()) {
            Recorded[] runs = Collections.nCopies(
                            ScenarioFile.read(file).batches().size(), ONE)
                    .toArray(Recorded[]::new);
            String once = record(Files.readString(file), runs);
            assertThat(once.split("expect: \\|\n +id\n +1\n", -1)).as(once).hasSize(runs.length + 1);
            assertThat(record(once, runs)).isEqualTo(once);
        }
    }
}
