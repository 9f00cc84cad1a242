package dev.lockstep.internal.scenario;

import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import java.time.LocalDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A build from nothing that has been done inside a probe, and the DuckDB table that holds its result. */
public record FullRefresh(
        Invocation invocation, String table, @Nullable RunFailure failure) {
    /** The vars go over the scenario's; those of the batch play no part. */
    public static FullRefresh build(
            Stage live, String model, Map<String, Object> vars, LocalDateTime now, RunObserver observer) {
        FullRefresh flagged = build(live, model, live.invocation(vars, now, true), observer);
        if (flagged.failure() == null) {
            return flagged;
        }
        // Some models guard against --full-refresh, and can still be built where there is no table yet.
        FullRefresh unflagged = build(live, model, live.invocation(vars, now, false), observer);
        return unflagged.failure() == null ? unflagged : flagged;
    }

    private static FullRefresh build(Stage live, String model, Invocation invocation, RunObserver observer) {
        RunFailure failure = live.buildFromNothing(model, invocation, observer);
        if (failure != null) {
            return new FullRefresh(invocation, "", failure);
        }
        Node node = invocation.named(model, live.spec().place());
        String table = node.isEphemeral()
                ? live.workspace().select(new RunContext(invocation, node, live.workspace()))
                : live.workspace().physical(node.relation());
        return new FullRefresh(invocation, table, null);
    }
}
