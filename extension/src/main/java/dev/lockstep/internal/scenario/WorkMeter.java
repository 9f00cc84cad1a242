package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.Work;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Counts the rows that one run of the model selects, deletes and writes. */
public final class WorkMeter implements RunObserver {
    private static final Set<String> VERBS = Set.of("insert", "update", "delete", "merge", "truncate");
    private static final Set<String> BEFORE_TABLE = Set.of("or", "replace", "ignore", "into", "from", "table");

    private final Stage stage;
    private long selected;
    private long deleted;
    private long written;

    private WorkMeter(Stage stage) {
        this.stage = stage;
    }

    /** Plays the scenario to its end, whatever its batches expect. */
    public static Work measure(Project project, ScenarioSpec spec) {
        List<Work.Run> runs = new ArrayList<>();
        try (Stage stage = Stage.open(project, spec)) {
            while (stage.hasNext()) {
                stage.load();
                Work.Mode intended = stage.wouldRunIncrementally() ? Work.Mode.INCREMENTAL : Work.Mode.BUILD;
                WorkMeter meter = new WorkMeter(stage);
                Work.Mode mode = stage.run(meter) == null ? intended : Work.Mode.FAILED;
                runs.add(new Work.Run(
                        stage.batch(),
                        stage.current().name(),
                        mode,
                        meter.selected,
                        meter.deleted,
                        meter.written,
                        stage.probe(WorkMeter::ofFullRefresh)));
            }
        }
        return new Work(runs);
    }

    private static OptionalLong ofFullRefresh(Stage live) {
        WorkMeter meter = new WorkMeter(live);
        FullRefresh built = FullRefresh.build(live, live.spec().model(), Map.of(), live.now(), meter);
        return built.failure() == null ? OptionalLong.of(meter.selected) : OptionalLong.empty();
    }

    @Override
    public void selected(Node node, String table, boolean incremental) {
        if (node.id().equals(stage.model().id())) {
            long rows = stage.workspace().session().count(table);
            selected = incremental ? selected + rows : rows;
            written = incremental ? written : rows;
        }
    }

    @Override
    public void executed(String sql, long changed) {
        Optional<String> verb = changed > 0 ? verbOnModel(sql) : Optional.empty();
        if (verb.filter(Set.of("delete", "truncate")::contains).isPresent()) {
            deleted += changed;
        } else if (verb.isPresent()) {
            written += changed;
        }
    }

    @Override
    public void mergeDeleted(String sql, long rows) {
        if (verbOnModel(sql).isPresent()) {
            deleted += rows;
            written -= rows;
        }
    }

    /** What the statement does to the model's table; empty if it changes another. */
    private Optional<String> verbOnModel(String sql) {
        List<Token> tokens = SqlLexer.outerTokens(sql);
        for (int at = 0; at < tokens.size(); at++) {
            String verb = Names.lower(tokens.get(at).text());
            if (VERBS.contains(verb)) {
                List<Token> target = tokens.stream()
                        .skip(at + 1L)
                        .dropWhile(token -> BEFORE_TABLE.contains(Names.lower(token.text())))
                        .toList();
                return Optional.of(verb)
                        .filter(unused ->
                                schemaAndTable(target).equals(schemaAndTable(SqlLexer.tokens(stage.table()))));
            }
        }
        return Optional.empty();
    }

    private static List<String> schemaAndTable(List<Token> start) {
        int last = 0;
        while (last + 2 < start.size() && start.get(last + 1).is(".")) {
            last += 2;
        }
        return List.of(
                last == 0 ? "main" : Names.lower(start.get(last - 2).name()),
                Names.lower(start.get(last).name()));
    }
}
