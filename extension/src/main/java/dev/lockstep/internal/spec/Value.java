package dev.lockstep.internal.spec;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.yaml.YamlFile;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A part of a scenario file, whose scalars are the text that was typed.
 *
 * @param label what to call it in a message
 * @param key where its key stands; the node itself if it has none
 */
record Value(String label, Node key, Node node, String file) {
    /** The entries of a map with fixed keys. A key with nothing after it counts as left out. */
    record Fields(Value owner, Map<String, Value> entries) {
        @Nullable
        Value get(String key) {
            Value value = entries.get(key);
            return value == null || value.isNull() ? null : value;
        }

        <T> T get(String key, Function<Value, T> read, T otherwise) {
            Value value = get(key);
            return value == null ? otherwise : read.apply(value);
        }

        <T> @Nullable T find(String key, Function<Value, T> read) {
            Value value = get(key);
            return value == null ? null : read.apply(value);
        }

        Value require(String key) {
            Value value = get(key);
            if (value == null) {
                throw owner.place().error(owner.label + " needs the key '" + key + "'.");
            }
            return value;
        }
    }

    Place place() {
        return YamlFile.place(node, file);
    }

    Place keyPlace() {
        return YamlFile.place(key, file);
    }

    /** Where the text starts: for a block, on the line after its {@code |}. */
    Place textPlace() {
        return place().lineOfText(hasStyle(ScalarStyle.LITERAL) || hasStyle(ScalarStyle.FOLDED) ? 2 : 1);
    }

    boolean hasStyle(ScalarStyle style) {
        return node instanceof ScalarNode scalar && scalar.getScalarStyle() == style;
    }

    boolean isNull() {
        return node.getTag().equals(Tag.NULL);
    }

    boolean isMap() {
        return node instanceof MappingNode;
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    LockstepException mustBe(String what) {
        return place().error(label + " must be " + what + ".");
    }

    String text() {
        if (node instanceof ScalarNode scalar && !isNull()) {
            return scalar.getValue();
        }
        throw mustBe(isMap() ? "text. Put it in quotes if it starts with '{' or holds ': '" : "text");
    }

    String name() {
        String name = text().strip();
        if (name.isEmpty()) {
            throw mustBe("a name");
        }
        return name;
    }

    /** Null if it is not a truth value. */
    @Nullable
    Boolean truth() {
        return node.getTag().equals(Tag.BOOL) ? Boolean.TRUE.equals(YamlFile.values(node, file)) : null;
    }

    /** The items of a list; anything else stands for a list of one. */
    List<Value> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .map(item -> new Value("each item of " + label, item, item, file))
                    .toList();
        }
        return List.of(this);
    }

    List<String> names() {
        return items().stream().map(Value::name).toList();
    }

    /** The entries of a map, in order, with those that it merges in. */
    Map<String, Value> entries() {
        if (!(node instanceof MappingNode map)) {
            throw mustBe("a map of keys to values");
        }
        Map<String, Value> entries = new LinkedHashMap<>();
        Map<String, Value> own = new LinkedHashMap<>();
        for (NodeTuple entry : map.getValue()) {
            Node keyNode = entry.getKeyNode();
            String name = keyNode instanceof ScalarNode scalar
                    ? scalar.getValue()
                    : new Value("a key", keyNode, keyNode, file).text();
            Value value = new Value("'" + name + "'", keyNode, entry.getValueNode(), file);
            if (keyNode.getTag().equals(Tag.MERGE)) {
                value.items().forEach(merged -> merged.entries().forEach(entries::putIfAbsent));
                continue;
            }
            Value earlier = own.put(name, value);
            if (earlier != null) {
                throw value.keyPlace()
                        .error("the key '" + name + "' is already on line "
                                + earlier.keyPlace().line() + ".");
            }
            entries.put(name, value);
        }
        return entries;
    }

    <T extends @Nullable Object> Map<String, T> map(Function<Value, T> read) {
        Map<String, T> map = new LinkedHashMap<>();
        entries().forEach((name, value) -> map.put(name, read.apply(value)));
        return Collections.unmodifiableMap(map);
    }

    Fields fields(List<String> known) {
        Map<String, Value> entries = entries();
        entries.forEach((name, value) -> {
            if (!known.contains(name)) {
                throw value.keyPlace().error("unknown key '" + name + "'." + hint(name, known));
            }
        });
        return new Fields(this, entries);
    }

    /** The nearest of a fixed set of words, or else all of them. */
    static String hint(String wrong, List<String> known) {
        String hint = Names.hint(wrong, known);
        return hint.isEmpty() ? " Known: " + String.join(", ", known) + "." : hint;
    }

    /** A map with values typed as dbt types {@code --vars}. */
    @SuppressWarnings("NullAway") // A var may be null.
    Map<String, Object> vars() {
        return map(value -> YamlFile.values(value.node, file));
    }
}
