package dev.lockstep.internal.project;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A package's YAML property files. Only those that mention a wanted name are parsed. */
final class PropertyFiles {
    /** One item of a section such as {@code models}. */
    record Entry(Props props, Place place) {
        String name() {
            return props.text("name", "");
        }
    }

    private final ProjectFiles files;
    private final List<String> paths;
    private final Memo<String, Map<String, List<Entry>>> parsed = new Memo<>(Integer.MAX_VALUE);

    PropertyFiles(ProjectFiles files, List<String> paths) {
        this.files = files;
        this.paths = paths;
    }

    Optional<Entry> named(Kind kind, String name) {
        return mentioning(kind, name).filter(entry -> entry.name().equals(name)).findFirst();
    }

    /** The entries of one section, from the files in which the word occurs. */
    Stream<Entry> mentioning(Kind kind, String word) {
        return paths.stream()
                .filter(path ->
                        files.read(path).contains(word) && files.read(path).contains(kind.section()))
                .flatMap(path -> parsed.get(path, this::parse).getOrDefault(kind.section(), List.of()).stream());
    }

    private Map<String, List<Entry>> parse(String path) {
        Map<String, List<Entry>> sections = new HashMap<>();
        if (YamlFile.tree(files.read(path), path) instanceof MappingNode root) {
            for (NodeTuple section : root.getValue()) {
                if (section.getKeyNode() instanceof ScalarNode key
                        && section.getValueNode() instanceof SequenceNode items) {
                    sections.put(
                            key.getValue(),
                            items.getValue().stream()
                                    .map(item -> entry(item, path))
                                    .toList());
                }
            }
        }
        return sections;
    }

    private static Entry entry(Node item, String path) {
        return new Entry(Props.of(YamlFile.values(item, path)), YamlFile.place(item, path));
    }
}
