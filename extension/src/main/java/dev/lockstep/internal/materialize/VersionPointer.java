package dev.lockstep.internal.materialize;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Relation;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.warehouse.DbtError;
import dev.lockstep.internal.yaml.Props;

/** The view that dbt can keep, under a versioned model's own name, of its latest version. */
final class VersionPointer {
    private VersionPointer() {}

    static void create(Workspace workspace, RunContext context) {
        Node node = context.node();
        Props config = node.config().child("latest_version_pointer");
        boolean usual = context.manifest().flags().flag("latest_version_pointer_enabled_by_default", false);
        if (!config.flag("enabled", usual)
                || !String.valueOf(node.definition().version())
                        .equals(node.properties().text("latest_version"))) {
            return;
        }
        Relation latest = node.relation();
        String name = context.overrides("generate_latest_version_pointer_alias")
                ? Py.str(context.call(
                        "generate_latest_version_pointer_alias",
                        Py.fromJava(config.get("alias")),
                        Py.fromJava(context.lookup("model"))))
                : config.text("alias", node.name());
        Relation pointer = latest.withPath(latest.database(), latest.schema(), name.strip());
        if (pointer.equals(latest)) {
            throw new DbtError("Cannot create latest version pointer: the latest version of '" + node.name()
                    + "' is already aliased to '" + name.strip() + "'.");
        }
        if (workspace.find(pointer) != null) {
            workspace.drop(pointer);
        }
        workspace.runOwn("create view " + workspace.physical(pointer) + " as from " + workspace.physical(latest));
        workspace.remember(pointer, Relation.VIEW);
    }
}
