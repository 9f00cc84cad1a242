package dev.lockstep.internal.gate.deploy;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.gate.git.Change;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.project.Project;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The two projects of a deploy.
 *
 * @param forward the files that turn the base into the head
 * @param model a name under which both build the table
 */
record Sides(Project base, Project head, Map<String, @Nullable String> forward, String model) {
    /** Where the model has a new name and its old table, a view of the new name has the base build the old model. */
    static Sides of(Change change, Project base, Node before, Node now) {
        if (before.selectorName().equals(now.selectorName())) {
            return new Sides(base, change.head(), change.forward(), now.selectorName());
        }
        if (before.name().equals(now.name())) {
            return new Sides(base, change.head(), change.forward(), now.name());
        }
        String view = "{{ config(materialized='view', alias='lockstep_before_rename') }} select * from {{ ref("
                + Py.repr(before.name()) + ") }}";
        return new Sides(
                base.withFiles(Map.of(now.definition().place().file(), view)),
                change.head(),
                change.forward(),
                now.name());
    }
}
