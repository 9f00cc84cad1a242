package dev.lockstep.internal.files;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The folders whose files a project may name. Messages quote what is read, so without this a link or a path in a pull
 * request could print any file of the machine.
 */
public final class Boundary {
    public static final String PROJECT = "dbt_project.yml";
    public static final String PROFILES = "profiles.yml";

    private static final String GIT = ".git";
    private static final Pattern SECRET_FILE = Pattern.compile("\\.env.*|.*\\.(env|pem|p8|key)");

    private final List<Path> folders;

    private Boundary(List<Path> folders) {
        this.folders = folders;
    }

    /** The git repository and the dbt project that hold the folder; with neither, the folder itself. */
    public static Boundary around(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        Path repository = null;
        Path project = null;
        Path step = absolute.getRoot();
        for (Path name : absolute) {
            step = step.resolve(name);
            if ((repository != null || project != null) && Files.isSymbolicLink(step)) {
                // The link may have come with the pull request, so where it leads vouches for nothing.
                break;
            }
            repository = Files.exists(step.resolve(GIT)) ? step : repository;
            project = project == null && Files.isRegularFile(step.resolve(PROJECT)) ? step : project;
        }
        Stream<Path> found = Stream.of(repository, project).filter(Objects::nonNull);
        return new Boundary((repository == null && project == null ? Stream.of(absolute) : found)
                .map(Boundary::real)
                .toList());
    }

    /** Also takes in a dbt project, wherever it is: {@code dbt deps} links to local packages. */
    public Boundary withProject(Path folder) {
        Path settings = real(folder.resolve(PROJECT));
        return settings.endsWith(PROJECT)
                ? new Boundary(Stream.concat(folders.stream(), Stream.of(real(folder), settings.getParent()))
                        .toList())
                : this;
    }

    /** Throws if the file or folder, with links followed, lies outside or is one that holds credentials. */
    public void require(Path path, Place namedAt) {
        Path real = real(path);

        if (folders.stream().noneMatch(real::startsWith)) {
            throw namedAt.error("this leads out of the project and its git repository, where Lockstep reads nothing.");
        }
        if (holdsCredentials(real)) {
            throw namedAt.error("this leads to a file that may hold credentials, which Lockstep does not read.");
        }
    }

    /** Whether the file is a profile by both its names. One may be anywhere, since nothing of it is quoted. */
    public static boolean isProfile(Path file) {
        return file.endsWith(PROFILES) && real(file).endsWith(PROFILES);
    }

    private static boolean holdsCredentials(Path real) {
        String name = Names.lower(String.valueOf(real.getFileName()));
        return name.equals(PROFILES)
                || SECRET_FILE.matcher(name).matches()
                || StreamSupport.stream(real.spliterator(), false)
                        .anyMatch(part -> part.toString().equalsIgnoreCase(GIT));
    }

    /** Also of what does not exist, whose neighbours an error would name. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }
}
