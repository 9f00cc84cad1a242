package dev.lockstep.internal.gate.git;

import dev.lockstep.internal.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a change has done to one dbt project. Paths are from the project's folder.
 *
 * @param prefix the project's folder from the repository's root, with a closing slash; empty for the root
 * @param base null if the base has no such project
 * @param paths every changed file of the repository, whether dbt reads it or not
 * @param forward the files that dbt reads and that differ, as they are now: they turn the base into the head
 * @param doubts what may differ without git holding both sides; the base has these files as they are now
 */
public record Change(
        String mergeBase,
        String prefix,
        Project head,
        @Nullable Project base,
        Set<String> paths,
        Map<String, @Nullable String> forward,
        List<Doubt> doubts) {

    /**
     * A file or a folder that may have changed.
     *
     * @param path empty for the whole project
     * @param hidesBase whether it is likely enough to have changed that the base cannot be built without it
     */
    public record Doubt(String path, String why, boolean hidesBase) {
        public boolean covers(String file) {
            return holds(path, file);
        }
    }

    /**
     * The working tree against the merge base of HEAD and the ref.
     *
     * @param basePackages a folder with the packages that the base installs, where they are others than the head's
     */
    public static Change since(String ref, Project head, @Nullable Path basePackages) {
        return new ChangeReader(head, new Checkout(head.files().root(), ref)).read(basePackages);
    }

    static boolean holds(String folder, String path) {
        return folder.isEmpty() || (path + "/").startsWith(folder + "/");
    }

    public boolean leavesProjectAlone() {
        return base != null && forward.isEmpty() && doubts.isEmpty();
    }
}
