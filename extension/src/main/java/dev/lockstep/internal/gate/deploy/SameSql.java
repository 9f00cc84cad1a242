package dev.lockstep.internal.gate.deploy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.gate.touch.Layout;
import dev.lockstep.internal.gate.touch.Selection;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Compilation;
import dev.lockstep.internal.spec.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Confirms, by rendering, that edits which look like layout are no more than that. */
final class SameSql {
    private SameSql() {}

    /** Whether each named node has the same config, the same table and the same tokens in both modes. */
    static boolean holds(Project base, Project head, Settings settings, Set<String> names) {
        try {
            return names.stream().allMatch(name -> meaning(base, settings, name).equals(meaning(head, settings, name)));
        } catch (LockstepException unsure) {
            return false;
        }
    }

    private static List<Object> meaning(Project project, Settings settings, String name) {
        Invocation invocation = Selection.inspect(project, settings);
        Node node = invocation.named(name, project.root().place());
        List<Object> meaning =
                new ArrayList<>(List.of(node.config(), node.relation().render()));
        if (node.kind() == Kind.MODEL || node.kind() == Kind.SNAPSHOT) {
            for (boolean fullRefresh : List.of(true, false)) {
                String sql = new Compilation(project, settings, fullRefresh).ofModel(node, false);
                meaning.add(Layout.meaning(
                        invocation.manifest().warehouse().dialect().tokens(sql)));
            }
        }
        return meaning;
    }
}
