package dev.lockstep.internal.context;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.yaml.Props;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model, seed, snapshot, source table or test, after dbt's parse.
 *
 * @param properties its YAML entry, rendered; a source table's has its source's under {@code source}
 * @param references what it was seen to call at parse time, and where
 * @param problem why it did not parse. It can still stand as an input, under the name that YAML gives it.
 */
public record Node(
        Definition definition,
        Props config,
        Props properties,
        Relation relation,
        Map<Reference, Place> references,
        @Nullable LockstepException problem) {
    public String id() {
        return definition.id();
    }

    public String name() {
        return definition.name();
    }

    /** As a scenario names it: with its version, if it has one. */
    public String selectorName() {
        return definition.selectorName();
    }

    public Kind kind() {
        return definition.kind();
    }

    public String materialized() {
        return config.text("materialized", kind().word());
    }

    public boolean isEnabled() {
        return config.flag("enabled", true);
    }

    public boolean isIncremental() {
        return kind() == Kind.MODEL && materialized().equals("incremental");
    }

    public boolean isEphemeral() {
        return materialized().equals("ephemeral");
    }

    public boolean isMicrobatch() {
        return isIncremental() && config.text("incremental_strategy", "").equals("microbatch");
    }

    public List<Props> columns() {
        return properties.children("columns");
    }

    /** The tests declared on a column or on the node itself, in YAML. */
    public static List<DeclaredTest> testsOf(Props columnOrNode) {
        return Stream.of("data_tests", "tests")
                .flatMap(key -> columnOrNode.list(key).stream())
                .map(DeclaredTest::of)
                .toList();
    }
}
