package dev.lockstep.internal.gate;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.project.ProjectFiles;
import java.util.List;

/**
 * What the gate found.
 *
 * @param base the ref as it was given
 * @param prefix the project's folder from the repository's root, with a closing slash; empty for the root
 * @param removed the incremental models that only the base has
 */
public record GateResult(String base, String mergeBase, String prefix, List<ModelResult> models, List<String> removed) {
    public long failed() {
        return models.stream().filter(model -> model.status().isBad()).count();
    }

    public long passed() {
        return models.size() - failed();
    }

    /** A place in the project, with its file from the repository's root. */
    public Place inRepository(Place place) {
        return new Place(ProjectFiles.normal(prefix + place.file()), place.line());
    }
}
