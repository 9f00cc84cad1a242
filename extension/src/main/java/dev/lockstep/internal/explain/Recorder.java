package dev.lockstep.internal.explain;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.duckdb.Session;
import dev.lockstep.internal.duckdb.TextRows;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.scenario.AuditColumns;
import dev.lockstep.internal.scenario.FullRefresh;
import dev.lockstep.internal.scenario.Input;
import dev.lockstep.internal.scenario.Keys;
import dev.lockstep.internal.scenario.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a scenario on a stage of its own, and keeps its history. */
final class Recorder {
    private static final Pattern QUERY = Pattern.compile("(?i)[\\s(]*(select|with|from)\\b");

    private record Rebuilt(@Nullable Located sql, @Nullable Kept rows, Invocation invocation) {}

    private final Replay replay;
    private final boolean keepsInputs;
    private @Nullable List<String> audit;

    /** Only people look at the inputs; an explanation asks the database about them. */
    Recorder(Replay replay, boolean keepsInputs) {
        this.keepsInputs = keepsInputs;
        this.replay = replay;
        this.audit = replay.columns().isEmpty() ? null : List.of();
    }

    History record() {
        List<Step> steps = new ArrayList<>();
        try (Stage stage = Stage.open(replay.project(), replay.spec())) {
            boolean halted = false;
            while (stage.batch() < replay.lastBatch() && !halted) {
                stage.load();
                Step step = step(stage, false);
                steps.add(step);
                halted = step.failure() != null && stage.current().expectation().error() == null;
            }
            if (replay.rerun() && !halted) {
                steps.add(step(stage, true));
            }
            List<String> names = names(steps);
            return History.of(key(stage, names), columns(names), steps, replay.focus());
        }
    }

    private Step step(Stage stage, boolean rerun) {
        Session session = stage.workspace().session();
        Node model = replay.node(stage);
        Map<String, Kept> inputs = new LinkedHashMap<>();
        for (Input input : keepsInputs ? stage.inputs() : List.<Input>of()) {
            inputs.put(input.name(), Kept.read(session, stage.tableOf(input), replay.focus()));
        }
        boolean incremental = stage.wouldRunIncrementally(model);
        Watch run = new Watch(model, session);
        RunFailure failure = stage.run(run);
        Kept table = stage.workspace().find(model.relation()) == null
                ? Kept.NOTHING
                : Kept.read(session, stage.workspace().physical(model.relation()), replay.focus());
        Rebuilt rebuilt = stage.probe(live -> rebuild(live, model));
        Kept rows = rebuilt.rows();
        if (audit == null && rows != null && !rows.rows().isEmpty()) {
            audit = AuditColumns.of(
                    stage,
                    model,
                    replay.vars(),
                    new TextRows(rows.names(), rows.rows(), rows.isWhole()),
                    rebuilt.invocation(),
                    key(stage, rows.names()));
        }
        return new Step(
                stage.batch(),
                rerun,
                stage.now(),
                inputs,
                model,
                replay.lineage(stage),
                incremental,
                run.sql,
                run.queried,
                run.increment,
                failure,
                table,
                rebuilt.sql(),
                rows);
    }

    private Rebuilt rebuild(Stage live, Node model) {
        Watch build = new Watch(model, null);
        FullRefresh refresh = FullRefresh.build(live, replay.model(), replay.vars(), live.now(), build);
        return new Rebuilt(
                build.sql.isEmpty() ? null : build.sql.get(build.sql.size() - 1),
                refresh.failure() == null
                        ? Kept.read(live.workspace().session(), refresh.table(), replay.focus())
                        : null,
                refresh.invocation());
    }

    private static List<String> names(List<Step> steps) {
        Set<String> seen = new HashSet<>();
        Step last = steps.get(steps.size() - 1);
        return last.results()
                .flatMap(rows -> rows.names().stream())
                .filter(name -> seen.add(Names.lower(name)))
                .toList();
    }

    private List<String> key(Stage stage, List<String> names) {
        return Config.columnsOf(replay.key().isEmpty() ? Keys.declaredBy(replay.node(stage)) : replay.key(), names);
    }

    private List<String> columns(List<String> names) {
        List<String> leftOut = Stream.concat(
                        Objects.requireNonNullElse(audit, List.<String>of()).stream(), replay.ignored().stream())
                .toList();
        return replay.columns().isEmpty()
                ? names.stream()
                        .filter(name -> leftOut.stream().noneMatch(name::equalsIgnoreCase))
                        .toList()
                : replay.columns();
    }

    /** Keeps one model's part of a run; its increment only if given a session to read it from. */
    private final class Watch implements RunObserver {
        private final Node model;
        private final @Nullable Session session;
        private final List<Located> sql = new ArrayList<>();
        private Kept increment = Kept.NOTHING;
        private boolean queried;
        private boolean queriedSinceLastNode;

        Watch(Node model, @Nullable Session session) {
            this.model = model;
            this.session = session;
        }

        @Override
        public void compiled(Node node, Located query) {
            if (node.id().equals(model.id())) {
                sql.add(query);
                queried |= queriedSinceLastNode;
            }
            queriedSinceLastNode = false;
        }

        @Override
        public void selected(Node node, String table, boolean incremental) {
            if (session != null && node.id().equals(model.id())) {
                increment = increment.plus(Kept.read(session, table, replay.focus()));
            }
        }

        @Override
        public void executed(String statement, long changed) {
            queriedSinceLastNode |= QUERY.matcher(statement).lookingAt();
        }
    }
}
