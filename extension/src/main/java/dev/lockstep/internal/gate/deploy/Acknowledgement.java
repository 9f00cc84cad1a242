package dev.lockstep.internal.gate.deploy;

import dev.lockstep.internal.context.Node;
import org.jspecify.annotations.Nullable;

/** A change's own word that the model will be rebuilt: {@code meta: {lockstep: {full_refresh: reason}}}. */
final class Acknowledgement {
    private Acknowledgement() {}

    /** Null unless the reason is this change's own. One that the base has too was given for an earlier change. */
    static @Nullable String of(Node before, Node now) {
        String reason = reason(now);
        return reason.isEmpty() || reason.equals(reason(before)) ? null : reason;
    }

    static String howTo(Node before, Node now) {
        return "If the deploy will rebuild the table, say so in this change, in the config of " + now.name() + ":\n"
                + "  meta: {lockstep: {full_refresh: why it is needed}}"
                + (reason(now).isEmpty() || of(before, now) != null
                        ? ""
                        : "\nThe reason that stands there now is the base's, and covers no later change.")
                + (now.config().flag("full_refresh", true)
                        ? ""
                        : "\nThe model has full_refresh=false, so dbt ignores --full-refresh: its table has to be dropped.");
    }

    private static String reason(Node node) {
        Object given = node.config().child("meta").child("lockstep").get("full_refresh");
        return given == null || given instanceof Boolean
                ? ""
                : given.toString().strip().replaceAll("\\s+", " ");
    }
}
