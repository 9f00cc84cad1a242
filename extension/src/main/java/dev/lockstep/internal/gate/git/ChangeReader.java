package dev.lockstep.internal.gate.git;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.rows.TextFiles;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rebuilds the base's project in memory, as changes laid over the working tree. */
final class ChangeReader {
    private static final String SETTINGS = "dbt_project.yml";
    private static final Pattern READ_BY_DBT =
            Pattern.compile("(?s)(.*/)?(\\.dbtignore|[^.#~/][^/]*\\.(sql|py|ya?ml|csv))");
    private static final Pattern TOP_LEVEL =
            Pattern.compile("[^/]+\\.yml|\\.dbtignore|(profiles|\\.dbt)/profiles\\.yml");
    private static final List<String> RESOURCES = List.of("model", "macro", "seed", "snapshot", "test");
    private static final List<String> PACKAGE_LISTS = List.of("packages.yml", "dependencies.yml", "package-lock.yml");

    private final Project head;
    private final Checkout checkout;
    private final Path root;
    private final String installed;
    private final Map<String, @Nullable String> back = new HashMap<>();
    private final Map<String, @Nullable String> forward = new HashMap<>();
    private final List<Change.Doubt> doubts = new ArrayList<>();

    ChangeReader(Project head, Checkout checkout) {
        this.head = head;
        this.checkout = checkout;
        this.root = head.files().root();
        this.installed = head.packagesFolder();
    }

    Change read(@Nullable Path basePackages) {
        Map<String, String> origins = origins();
        String formerPrefix = formerPrefix();
        if (formerPrefix == null) {
            return change(null, origins.keySet());
        }
        if (!formerPrefix.equals(checkout.prefix())) {
            origins.replaceAll((path, origin) -> path.startsWith("../") ? origin : formerPrefix + path);
            checkout.changed().stream()
                    .filter(path ->
                            path.startsWith(formerPrefix) && checkout.base().containsKey(path))
                    .forEach(path -> origins.put(path.substring(formerPrefix.length()), path));
        }
        compare(origins);
        if (basePackages != null) {
            comparePackages(basePackages);
        } else {
            doubtPackages();
        }
        Project base;
        try {
            base = head.withFiles(back);
        } catch (LockstepException e) {
            doubts.add(new Change.Doubt("", "the base's project cannot be read (" + e.getMessage() + ")", true));
            base = head;
        }
        return change(base, origins.keySet());
    }

    private Change change(@Nullable Project base, Set<String> paths) {
        return new Change(
                checkout.mergeBase(),
                checkout.prefix(),
                head,
                base,
                Set.copyOf(paths),
                Collections.unmodifiableMap(forward),
                List.copyOf(doubts));
    }

    /** Each changed file, by every path that leads to it from the project, to its path in the repository. */
    private Map<String, String> origins() {
        Map<String, String> origins = new TreeMap<>();
        Map<String, String> links = links();
        for (String path : checkout.changed()) {
            String own = fromProject(path);
            // What `dbt deps` has installed is no part of the change, also where nobody has told git to ignore it.
            if (!(own.startsWith(installed + "/") && checkout.isUntracked(path))) {
                origins.put(own, path);
            }
            links.forEach((link, target) -> {
                if (Change.holds(target, path)) {
                    origins.put(link + path.substring(target.length()), path);
                }
            });
        }
        return origins;
    }

    private String fromProject(String path) {
        String shared = checkout.prefix();
        StringBuilder up = new StringBuilder();
        while (!path.startsWith(shared)) {
            shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
            up.append("../");
        }
        return up + path.substring(shared.length());
    }

    /** The project's symbolic links into the repository, among them those that `dbt deps` makes for local packages. */
    private Map<String, String> links() {
        Stream<String> tracked = checkout.base().entrySet().stream()
                .filter(file -> file.getValue().isLink() && file.getKey().startsWith(checkout.prefix()))
                .map(file -> fromProject(file.getKey()));
        Map<String, String> links = new HashMap<>();
        for (String link : Stream.concat(tracked, packageFolders()).toList()) {
            try {
                Path target = root.resolve(link).toRealPath();
                if (Files.isSymbolicLink(root.resolve(link)) && target.startsWith(checkout.root())) {
                    links.put(link, slashed(checkout.root().relativize(target)));
                }
            } catch (IOException leadsNowhere) {
                // No file is read through it.
            }
        }
        return links;
    }

    private Stream<String> packageFolders() {
        return head.packages().values().stream()
                .map(owner -> owner.place().file())
                .filter(file -> !file.equals(SETTINGS))
                .map(file -> file.substring(0, file.lastIndexOf('/')));
    }

    /** Where the base has the project: here, or in a folder that the change has moved. Null if nowhere. */
    private @Nullable String formerPrefix() {
        if (checkout.base().containsKey(checkout.prefix() + SETTINGS)) {
            return checkout.prefix();
        }
        List<String> gone = checkout.changed().stream()
                .filter(path -> ("/" + path).endsWith("/" + SETTINGS)
                        && !new File(checkout.root().toFile(), path).exists())
                .toList();
        return new TreeMap<>(checkout.baseTexts(gone))
                .entrySet().stream()
                        .filter(file -> gone.size() == 1
                                || head.root()
                                        .name()
                                        .equals(yaml(file.getValue()).text("name")))
                        .map(file -> file.getKey().substring(0, file.getKey().length() - SETTINGS.length()))
                        .findFirst()
                        .orElse(null);
    }

    private void compare(Map<String, String> origins) {
        List<String> folders = new ArrayList<>(List.of(installed));
        RESOURCES.forEach(resource -> folders.addAll(head.root().folders(resource)));
        Map<String, String> files = new HashMap<>();
        origins.forEach((path, origin) -> {
            boolean inFolder =
                    folders.stream().anyMatch(folder -> Change.holds(folder, path) || Change.holds(path, folder));
            // The base's settings may name other folders.
            boolean mayBeRead = inFolder
                    || TOP_LEVEL.matcher(path).matches()
                    || (origins.containsKey(SETTINGS) && !path.startsWith("../"));
            Checkout.Entry entry = checkout.base().get(origin);
            if (inFolder && (entry != null ? !entry.isFile() : new File(root.toFile(), path).isDirectory())) {
                doubts.add(new Change.Doubt(path, "the link or submodule " + path + " changed", true));
            } else if (mayBeRead && READ_BY_DBT.matcher(path).matches()) {
                files.put(path, origin);
            }
        });
        Map<String, String> texts = checkout.baseTexts(files.values());
        files.forEach((path, origin) -> note(path, texts.get(origin)));
    }

    private void comparePackages(Path basePackages) {
        if (!Files.isDirectory(basePackages)) {
            throw new LockstepException(basePackages + ": there is no such folder of packages.");
        }
        Set<String> paths = new TreeSet<>(filesIn(basePackages));
        paths.addAll(filesIn(root.resolve(installed)));
        paths.stream()
                .filter(path -> READ_BY_DBT.matcher(path).matches() && !back.containsKey(installed + "/" + path))
                .forEach(path -> note(installed + "/" + path, textOf(basePackages.resolve(path))));
    }

    private void doubtPackages() {
        for (String list : PACKAGE_LISTS) {
            List<Object> before = yaml(back.get(list)).list("packages");
            List<Object> now = yaml(forward.get(list)).list("packages");
            if (!before.equals(now)) {
                boolean replaces = !now.containsAll(before);
                packageFolders()
                        .filter(folder -> !isInGit(folder))
                        .forEach(folder -> doubts.add(new Change.Doubt(
                                folder, list + " changed, and git does not hold " + folder, replaces)));
            }
        }
    }

    private boolean isInGit(String folder) {
        return checkout.base().containsKey(checkout.prefix() + folder + "/" + SETTINGS)
                || Files.isSymbolicLink(root.resolve(folder));
    }

    private void note(String path, @Nullable String before) {
        String now = textOf(root.resolve(path));
        // Git may change line ends on the way to the disk.
        boolean same = (before == null || now == null)
                ? before == null && now == null
                : before.replace("\r\n", "\n").equals(now.replace("\r\n", "\n"));
        if (!same) {
            back.put(path, before);
            forward.put(path, now);
        }
    }

    private static Props yaml(@Nullable String text) {
        try {
            return text == null ? Props.EMPTY : Props.of(YamlFile.values(text, ""));
        } catch (LockstepException saysNothing) {
            return Props.EMPTY;
        }
    }

    private static List<String> filesIn(Path folder) {
        try (Stream<Path> all =
                Files.isDirectory(folder) ? Files.walk(folder, FileVisitOption.FOLLOW_LINKS) : Stream.empty()) {
            return all.map(file -> slashed(folder.relativize(file))).toList();
        } catch (IOException | UncheckedIOException e) {
            throw new LockstepException(folder + ": cannot be listed: " + e.getMessage(), e);
        }
    }

    private static @Nullable String textOf(Path file) {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : null;
        } catch (IOException e) {
            throw TextFiles.unreadable(TextFiles.place(file), e);
        }
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
