package dev.lockstep.internal.project;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.jinja.MacroFile;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The root project or one installed package: its {@code dbt_project.yml} and where its files are. */
public final class DbtPackage {
    static final String SETTINGS_FILE = "dbt_project.yml";

    /** A file, with its path below the configured folder and without the extension. */
    record File(String path, List<String> parts) {
        String stem() {
            return parts.get(parts.size() - 1);
        }
    }

    private final ProjectFiles files;
    private final String prefix;
    private final Props settings;
    private final String name;
    private final IgnoreRules ignoreRules;
    private final Supplier<Map<String, MacroFile.Block>> macros = Memo.lazy(this::scanMacros);
    private final Supplier<Definitions> definitions = Memo.lazy(() -> new Definitions(this));

    DbtPackage(ProjectFiles files, String folder) {
        this.files = files;
        this.prefix = folder.isEmpty() ? "" : folder + "/";
        this.settings = Props.of(YamlFile.values(files.read(prefix + SETTINGS_FILE), prefix + SETTINGS_FILE));
        this.name = settings.text("name", "");
        if (name.isEmpty()) {
            throw place().error("the project has no 'name'.");
        }
        String ignoreFile = prefix + ".dbtignore";
        this.ignoreRules = new IgnoreRules(files.exists(ignoreFile) ? files.read(ignoreFile) : "");
    }

    public String name() {
        return name;
    }

    /** {@code dbt_project.yml}, not rendered. */
    public Props settings() {
        return settings;
    }

    public Place place() {
        return Place.of(prefix + SETTINGS_FILE);
    }

    public Definitions definitions() {
        return definitions.get();
    }

    /** By the name that calls them; a materialization is under {@code materialization NAME}. */
    public Map<String, MacroFile.Block> macros() {
        return macros.get();
    }

    /** A path of the project, as it is from this package's folder. */
    public String relative(String path) {
        return path.startsWith(prefix) ? path.substring(prefix.length()) : path;
    }

    /** Where it keeps one type of resource, such as {@code model} or {@code macro}. */
    public List<String> folders(String resource) {
        String setting = resource + "-paths";
        return (settings.has(setting) ? settings.texts(setting) : List.of(resource + "s"))
                .stream()
                        .map(configured -> ProjectFiles.normal(prefix + configured))
                        .toList();
    }

    ProjectFiles files() {
        return files;
    }

    List<File> filesOf(Kind kind, String... extensions) {
        return filesIn(kind.word(), extensions);
    }

    private List<File> filesIn(String resource, String... extensions) {
        List<File> found = new ArrayList<>();
        for (String folder : folders(resource)) {
            for (String path : files.list(folder)) {
                for (String extension : extensions) {
                    if (path.endsWith(extension) && !ignoreRules.ignores(relative(path))) {
                        int start = folder.isEmpty() ? 0 : folder.length() + 1;
                        String below = path.substring(start, path.length() - extension.length());
                        found.add(new File(path, List.of(below.split("/", -1))));
                    }
                }
            }
        }
        return found;
    }

    private Map<String, MacroFile.Block> scanMacros() {
        List<File> sources = new ArrayList<>(filesIn("macro", ".sql"));
        filesOf(Kind.TEST, ".sql").stream()
                .filter(file -> file.parts().get(0).equals("generic"))
                .forEach(sources::add);
        Map<String, MacroFile.Block> found = new LinkedHashMap<>();
        for (File file : sources) {
            for (MacroFile.Block block : MacroFile.scan(files.read(file.path()), file.path())) {
                switch (block.kind()) {
                    case "macro" -> found.put(block.name(), block);
                    case "test" -> found.put("test_" + block.name(), block);
                    case "materialization" -> found.put("materialization " + block.name(), block);
                    default -> {}
                }
            }
        }
        return found;
    }
}
