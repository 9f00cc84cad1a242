package dev.lockstep.internal.spec;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the editors' schema and the manual to the reader. */
class ScenarioSchemaTest {
    private final JsonNode json =
            new ObjectMapper().readTree(Path.of("../docs/scenario.schema.json").toFile());
    private final Schema schema =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(json);

    ScenarioSchemaTest() throws IOException {}

    /** The keys of an object, or the items of an array. */
    private List<String> words(String pointer) {
        List<String> words = new ArrayList<>();
        JsonNode node = json.at(pointer);
        node.fieldNames().forEachRemaining(words::add);
        if (node.isArray()) {
            node.forEach(item -> words.add(item.asText()));
        }
        return words;
    }

    private List<?> violations(String yaml) {
        return schema.validate(yaml, InputFormat.YAML);
    }

    @Test
    void theSchemaHasTheKeysThatAreRead() {
        assertThat(words("/properties")).isEqualTo(ScenarioFile.KEYS);
        assertThat(words("/definitions/batch/properties")).isEqualTo(BatchReader.KEYS);
        assertThat(words("/definitions/rows/anyOf/2/properties")).isEqualTo(BatchReader.FILE_KEYS);
        assertThat(words("/properties/known_fault/properties")).isEqualTo(CheckReader.KNOWN_FAULT_KEYS);
        assertThat(words("/properties/known_fault/properties/check/enum")).isEqualTo(CheckReader.CHECKS);
        assertThat(words("/definitions/check/anyOf/1/properties/matchesFullRefresh/properties"))
                .isEqualTo(CheckReader.FULL_REFRESH_KEYS);
        Set<String> checks = new HashSet<>(words("/definitions/check/anyOf/0/enum"));
        checks.addAll(words("/definitions/check/anyOf/1/properties"));
        assertThat(checks).hasSameElementsAs(CheckReader.CHECKS);
    }

    @Test
    void theSchemaAcceptsScenariosAndRejectsAMisspeltKey() throws IOException {
        for (Path file : RecordedScenariosTest.files()) {
            assertThat(violations(Files.readString(file))).as(file.toString()).isEmpty();
        }
        assertThat(violations(ScenarioFileTest.EVERYTHING)).isEmpty();
        assertThat(violations("model: m\nbatches: [{expct: []}]")).hasSize(1);
    }

    @Test
    void theManualNamesEveryKeyAndItsExampleReads() throws IOException {
        String manual = Files.readString(Path.of("../docs/scenarios.md"));
        for (List<String> keys : List.of(ScenarioFile.KEYS, BatchReader.KEYS, CheckReader.CHECKS)) {
            assertThat(manual).contains(keys.stream().map(key -> "`" + key).toList());
        }
        String example = Pattern.compile("(?s)```yaml\\R(.*?)```")
                .matcher(manual)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        assertThat(ScenarioFile.parse(example, ScenarioFileTest.FILE).batches()).hasSize(2);
    }
}
