package dev.lockstep.internal.context;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.jinja.None;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** dbt's first pass over a node: nothing runs, and calls of {@code config}, {@code ref} and {@code source} are noted. */
final class ParseContext extends NodeContext {
    private final List<Props> configCalls = new ArrayList<>();
    private final Map<Reference, Place> references = new LinkedHashMap<>();

    ParseContext(Invocation invocation, Node node) {
        super(invocation, node);
    }

    Props configOver(Props declared) {
        return configCalls.stream().reduce(declared, Configs::over);
    }

    Map<Reference, Place> references() {
        return Collections.unmodifiableMap(references);
    }

    /** A contract's foreign keys make their tables parents. */
    void referToForeignKeys() {
        Stream.concat(Stream.of(node().properties()), node().columns().stream())
                .flatMap(holder -> holder.children("constraints").stream())
                .filter(constraint -> constraint.has("to"))
                .forEach(constraint -> render(
                        "{{ " + constraint.text("to") + " }}",
                        node().definition().propertiesPlace()));
    }

    @Override
    public boolean forgivesUndefined() {
        return true;
    }

    @Override
    @Nullable
    Database database() {
        return null;
    }

    @Override
    Object refer(Reference reference) {
        references.computeIfAbsent(reference, this::placeOf);
        return node().relation();
    }

    private Place placeOf(Reference reference) {
        String code = node().definition().code();
        int offset = Math.max(code.indexOf("'" + reference.name() + "'"), code.indexOf('"' + reference.name() + '"'));
        return node().definition().place().lineOfText(1 + Located.breaks(code.substring(0, Math.max(offset, 0))));
    }

    @Override
    Object config() {
        return new ConfigObject(this, null, configCalls::add);
    }

    @Override
    @Nullable
    Object phaseMember(String name) {
        return switch (name) {
            case "graph" -> new LinkedHashMap<>();
            case "selected_resources" -> new ArrayList<>();
            case "load_result" -> Values.constant(None.NONE);
            case "store_result", "store_raw_result" -> Values.constant("");
            default -> null;
        };
    }
}
