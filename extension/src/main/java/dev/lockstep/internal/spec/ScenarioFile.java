package dev.lockstep.internal.spec;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.files.Boundary;
import dev.lockstep.internal.rows.TextFiles;
import dev.lockstep.internal.spec.Value.Fields;
import dev.lockstep.internal.yaml.YamlFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.Node;

/** Finds and reads scenario files. */
public final class ScenarioFile {
    /** Where a project keeps its scenario files. */
    public static final String FOLDER = "scenarios";

    static final List<String> KEYS = List.of(
            "model",
            "description",
            "warehouse",
            "target",
            "vars",
            "env",
            "functions",
            "hooks",
            "key",
            "columns",
            "batches",
            "checks",
            "ignore_columns",
            "tolerance",
            "where",
            "known_fault");
    private static final Pattern FOLDER_THEN_GLOB = Pattern.compile("((?:[^*?\\[{]*/)?)(.*[*?\\[{].*)");
    private static final Pattern YAML_NAME = Pattern.compile("(?i)[^.].*\\.ya?ml");
    private static final int LARGEST_FILE = 64 << 20;

    private ScenarioFile() {}

    public static ScenarioSpec read(Path file) {
        return parse(text(file), file);
    }

    /** Reads the text as if {@code file} held it. */
    public static ScenarioSpec parse(String text, Path file) {
        Value root = root(text, file);
        Fields fields = root.fields(KEYS);
        String model = fields.require("model").name();
        Value batches = fields.require("batches");
        if (!batches.isList() || batches.items().isEmpty()) {
            throw batches.mustBe("a list of at least one batch, each starting with '- '");
        }
        return new ScenarioSpec(
                fields.require("model").keyPlace(),
                model,
                fields.get("description", Value::text, ""),
                settings(fields),
                fields.get("key", Value::names, List.of()),
                fields.get("columns", inputs -> inputs.map(ScenarioFile::types), Map.of()),
                batches.items().stream()
                        .map(batch -> BatchReader.read(batch, file))
                        .toList(),
                fields.find("checks", CheckReader::checks),
                CheckReader.allowances(fields),
                fields.find("known_fault", CheckReader::knownFault));
    }

    /** The scenario files that a folder (at any depth), a file or a glob names, from {@code base}; sorted, never none. */
    public static List<Path> find(Path base, String folderOrFileOrGlob) {
        // Unlike a Path, a File may hold '*' on Windows.
        File named = new File(folderOrFileOrGlob);
        named = named.isAbsolute() ? named : new File(base.toAbsolutePath().toFile(), folderOrFileOrGlob);
        if (named.isFile()) {
            return List.of(base.resolve(folderOrFileOrGlob));
        }
        Matcher glob = FOLDER_THEN_GLOB.matcher(folderOrFileOrGlob);
        boolean isGlob = !named.isDirectory() && glob.matches();
        Path folder = base.resolve(isGlob ? glob.group(1) : folderOrFileOrGlob);
        List<Path> found = matching(folder, isGlob ? glob.group(2) : "**");
        if (found.isEmpty()) {
            throw new LockstepException("No scenario file (*.yml or *.yaml) matches '" + folderOrFileOrGlob + "' in "
                    + base.toAbsolutePath().normalize() + "." + (Files.exists(folder) ? "" : TextFiles.hint(folder)));
        }
        return found;
    }

    /** The scenario files of the project in this folder, which may have none. */
    public static List<Path> allIn(Path project) {
        return matching(project.resolve(FOLDER), "**");
    }

    private static List<Path> matching(Path folder, String glob) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            // In Java's globs "**/" needs a folder; in everyone else's it may stand for none.
            String anyDepth =
                    glob.contains("{") ? glob.replaceFirst("^\\*\\*/", "{**/,}") : glob.replace("**/", "{**/,}");
            PathMatcher matcher = folder.getFileSystem().getPathMatcher("glob:" + anyDepth);
            return all.filter(file -> YAML_NAME
                            .matcher(String.valueOf(file.getFileName()))
                            .matches())
                    .filter(file -> Files.isRegularFile(file) && matcher.matches(folder.relativize(file)))
                    .sorted()
                    .toList();
        } catch (PatternSyntaxException e) {
            throw new LockstepException("'" + glob + "' is not a valid glob: " + e.getDescription() + ".", e);
        } catch (UncheckedIOException e) {
            throw TextFiles.unreadable(TextFiles.place(folder), new IOException(e.getMessage(), e));
        } catch (IOException e) {
            throw TextFiles.unreadable(TextFiles.place(folder), e);
        }
    }

    static String text(Path file) {
        boundaryOf(file).require(file, TextFiles.place(file));
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw TextFiles.place(file).error("a scenario file this large cannot be read. Put its rows in files.");
            }
            return Files.readString(file);
        } catch (IOException e) {
            throw TextFiles.unreadable(TextFiles.place(file), e);
        }
    }

    static Boundary boundaryOf(Path file) {
        return Boundary.around(file.resolveSibling("."));
    }

    static Value root(String text, Path file) {
        Place place = TextFiles.place(file);
        Node root = YamlFile.tree(text, place.file());
        if (root == null) {
            throw place.error("the file is empty. A scenario needs the keys 'model' and 'batches'.");
        }
        return new Value("a scenario", root, root, place.file());
    }

    /** Column to type. */
    static Map<String, String> types(Value columns) {
        if (columns.isNull()) {
            return Map.of();
        }
        // Between braces YAML cuts decimal(10,2) at its comma.
        for (Value type : columns.entries().values()) {
            if (type.text().contains("(") && !type.text().contains(")")) {
                throw type.place()
                        .error("the type of " + type.label()
                                + " ends at its comma. Put it in quotes: 'decimal(10,2)'.");
            }
        }
        return columns.map(type -> type.text().strip());
    }

    private static Settings settings(Fields fields) {
        return new Settings(
                fields.find("warehouse", Value::name),
                fields.find("target", Value::name),
                fields.get("vars", Value::vars, Map.of()),
                fields.get("env", env -> env.map(ScenarioFile::textOrEmpty), Map.of()),
                fields.get(
                        "functions",
                        all -> all.items().stream().map(Value::text).toList(),
                        List.of()),
                fields.get("hooks", hooks -> hooks.map(ScenarioFile::textOrEmpty), Map.of()));
    }

    private static String textOrEmpty(Value value) {
        return value.isNull() ? "" : value.text();
    }
}
