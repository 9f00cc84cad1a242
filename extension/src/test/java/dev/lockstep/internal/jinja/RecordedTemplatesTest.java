package dev.lockstep.internal.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays what dbt's Jinja gave for each template; src/test/python/record_jinja.py records and verifies them. */
class RecordedTemplatesTest {
    private static final Path CASES = Path.of("src/test/resources/conformance");

    @TestFactory
    Stream<DynamicTest> conformance() throws IOException {
        return replay("jinja.jsonl");
    }

    @TestFactory
    Stream<DynamicTest> library() throws IOException {
        return replay("jinja_library.jsonl");
    }

    private static Stream<DynamicTest> replay(String file) throws IOException {
        return Files.readAllLines(CASES.resolve(file)).stream()
                .map(line -> (Map<?, ?>) JsonReader.read(line))
                .map(recorded -> DynamicTest.dynamicTest((String) recorded.get("name"), () -> check(recorded)));
    }

    private static void check(Map<?, ?> recorded) {
        String template = (String) recorded.get("template");
        if (recorded.containsKey("error")) {
            assertThatThrownBy(() -> output(recorded), "%s", template)
                    .isInstanceOf(JinjaException.class)
                    .hasMessageStartingWith("models/m.sql:");
        } else {
            assertThat(output(recorded)).as("%s", template).isEqualTo(recorded.get("output"));
        }
    }

    private static String output(Map<?, ?> recorded) {
        Template template = Template.parseWithMacros((String) recorded.get("template"), TestGlobals.MODEL);
        Globals globals = new TestGlobals(Map.of(), "parse".equals(recorded.get("mode")));
        return "native".equals(recorded.get("mode")) ? Py.repr(template.evaluate(globals)) : template.render(globals);
    }
}
