package dev.lockstep.internal.gate.git;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A working tree beside its merge base. Paths are from the repository's root, with forward slashes. */
final class Checkout {
    private static final int STATUS_WIDTH = 3;

    /** A file of the base. */
    record Entry(String mode, String id) {
        boolean isLink() {
            return mode.equals("120000");
        }

        boolean isFile() {
            return mode.startsWith("100");
        }
    }

    private final Git git;
    private final String prefix;
    private final String mergeBase;
    private final Set<String> changed = new TreeSet<>();
    private final Set<String> untracked = new HashSet<>();
    private final Map<String, Entry> base = new HashMap<>();

    Checkout(Path folder, String ref) {
        Git inside = new Git(folder);
        this.git = new Git(Path.of(inside.line("rev-parse", "--show-toplevel")));
        this.prefix = inside.line("rev-parse", "--show-prefix");
        this.mergeBase = MergeBase.of(git, ref);
        changed.addAll(git.records("diff-tree", "-r", "-z", "--name-only", "--no-renames", mergeBase, "HEAD", "--"));
        for (String record : git.records("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")) {
            // A repository inside this one is listed as a folder.
            String path = record.substring(STATUS_WIDTH).replaceFirst("/\\z", "");
            changed.add(path);
            if (record.startsWith("??")) {
                untracked.add(path);
            }
        }
        for (String record : git.records("ls-tree", "-r", "-z", mergeBase)) {
            String[] fields = record.split("[ \t]", 4);
            base.put(fields[3], new Entry(fields[0], fields[2]));
        }
    }

    Path root() {
        return git.folder();
    }

    /** The path of the folder that was asked about, with a closing slash; empty for the root. */
    String prefix() {
        return prefix;
    }

    String mergeBase() {
        return mergeBase;
    }

    /** Committed or not. A renamed file is there under both names. */
    Set<String> changed() {
        return changed;
    }

    boolean isUntracked(String path) {
        return untracked.contains(path) && !base.containsKey(path);
    }

    Map<String, Entry> base() {
        return base;
    }

    /** The text that each of these files had in the base, if it was there. */
    Map<String, String> baseTexts(Collection<String> paths) {
        Map<String, String> ids = new HashMap<>();
        for (String path : paths) {
            Entry entry = base.get(path);
            if (entry != null && entry.isFile()) {
                ids.put(path, entry.id());
            }
        }
        Map<String, String> blobs = git.blobs(Set.copyOf(ids.values()));
        ids.replaceAll((path, id) -> Objects.requireNonNull(blobs.get(id)));
        return ids;
    }
}
