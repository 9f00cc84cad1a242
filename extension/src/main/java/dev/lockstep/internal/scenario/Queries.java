package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.duckdb.SqlError;
import dev.lockstep.internal.materialize.Build;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.Workspace;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;

/** The DuckDB SQL that users write into checks. */
final class Queries {
    private static final String RESULT = "lockstep_query";

    private Queries() {}

    /** Runs a query inside a probe, after building the models that it reads, and names the table with its rows. */
    static String run(Stage live, String sql, Check check) {
        Place place = Place.of("the query of " + check.name());
        Invocation invocation = live.invocation();
        buildParents(
                live,
                invocation,
                invocation.parse(
                        Definition.operation(invocation.manifest().project().root(), check.name(), sql, place)));
        live.workspace()
                .runDuckDb(live.render(sql.stripTrailing().replaceFirst(";$", ""), place)
                        .between("create or replace temp table " + RESULT + " as (", ")"));
        return RESULT;
    }

    /** Builds what a query or a test reads beside the model and its ancestors. */
    static void buildParents(Stage live, Invocation invocation, Node reader) {
        if (reader.problem() != null) {
            throw reader.problem();
        }
        Workspace workspace = live.workspace();
        for (Node parent : invocation.parents(reader)) {
            if (workspace.find(parent.relation()) == null && parent.kind() != Kind.SOURCE) {
                RunFailure failure = new Build(workspace, invocation)
                        .only(node -> workspace.find(node.relation()) == null)
                        .run(() -> parent);
                if (failure != null) {
                    throw new LockstepException(reader.name() + " reads " + parent.name()
                            + ", which could not be built. " + failure.message());
                }
            }
        }
    }

    static String filtered(String table, Allowances allowances) {
        return allowances.rowFilter() == null ? table : "(from " + table + " where (" + allowances.rowFilter() + "\n))";
    }

    /** Tries a row filter where the clock is frozen and time is limited, which the diff's own statements are not. */
    static void prepareFilter(Stage live, String table, Allowances allowances) {
        if (allowances.rowFilter() != null) {
            try {
                live.workspace().session().count(filtered(table, allowances));
            } catch (SqlError e) {
                throw live.spec()
                        .place()
                        .error("the row filter `" + allowances.rowFilter() + "` is not valid: " + e.reason());
            }
        }
    }
}
