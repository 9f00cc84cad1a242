package dev.lockstep.benchmark;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.context.RunContext;
import dev.lockstep.internal.context.values.Values;
import dev.lockstep.internal.infer.InputInference;
import dev.lockstep.internal.infer.NameGuess;
import dev.lockstep.internal.init.FirstScenario;
import dev.lockstep.internal.init.FirstScenario.Outcome;
import dev.lockstep.internal.materialize.RunFailure;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.materialize.Workspace;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.scenario.Stage;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioFile;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures how many of some dbt projects' incremental models Lockstep renders, DuckDB accepts and {@code init} runs. */
@Command(name = "ProjectSurvey", mixinStandardHelpOptions = true)
public final class ProjectSurvey implements Runnable {
    /** A problem is empty where the model got that far. */
    private record Result(
            String model, String unrendered, String unaccepted, Outcome outcome, String report, long millis) {}

    @Parameters(arity = "1..*", paramLabel = "PROJECT")
    private List<Path> folders;

    @Option(names = "--warehouse")
    private String warehouse;

    @Option(names = "--target")
    private String target;

    @Option(names = "--vars")
    private String vars = "{}";

    @Option(names = "--only", description = "A pattern for the names of the models.")
    private Pattern only = Pattern.compile("");

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ProjectSurvey()).execute(arguments));
    }

    @Override
    public void run() {
        Settings settings = new Settings(
                warehouse, target, Settings.parseVars(vars, Place.of("--vars")), Map.of(), List.of(), Map.of());
        for (Path folder : folders) {
            Project project = Project.load(folder);
            List<Result> results = new ArrayList<>();
            for (String model : incrementalModels(project, settings)) {
                Result result = measure(project, model, settings);
                results.add(result);
                System.out.println(String.join(
                        "\t",
                        model,
                        result.millis() + " ms",
                        result.outcome().name(),
                        brief(result.unrendered()),
                        brief(result.unaccepted()),
                        brief(result.report())));
            }
            System.out.printf(
                    "%s: %d models, %d render, %d accepted, %d run from init, %d with rows%n",
                    folder,
                    results.size(),
                    count(results, result -> result.unrendered().isEmpty()),
                    count(results, result -> result.unaccepted().isEmpty()),
                    count(results, result -> result.outcome() != Outcome.DOES_NOT_RUN),
                    count(results, result -> result.outcome() == Outcome.HAS_ROWS));
        }
    }

    /** The project's own, and enabled. One that does not parse counts if its text says that it is incremental. */
    private List<String> incrementalModels(Project project, Settings settings) {
        Set<String> names = new TreeSet<>();
        Consumer<Definition> byText = definition -> {
            if (definition.owner().equals(project.root())
                    && Pattern.compile("materialized['\"]?\\s*[=:]\\s*['\"]incremental")
                            .matcher(definition.code())
                            .find()) {
                names.add(definition.name());
            }
        };
        for (Node node : Invocation.toInspect(Manifest.of(project, settings, Map.of()))
                .allNodes((definition, error) -> byText.accept(definition))) {
            if (node.problem() != null) {
                byText.accept(node.definition());
            }
            if (node.isIncremental()
                    && node.definition().owner().equals(project.root())
                    && !node.definition().isPython()) {
                names.add(node.selectorName());
            }
        }
        return names.stream().filter(only.asPredicate()).toList();
    }

    private static Result measure(Project project, String model, Settings settings) {
        Path file = project.files().root().resolve("scenarios/" + model + ".yml");
        long start = System.nanoTime();
        FirstScenario first;
        try {
            first = FirstScenario.unchecked(project, model, settings, file);
        } catch (LockstepException e) {
            return new Result(model, e.getMessage(), e.getMessage(), Outcome.DOES_NOT_RUN, "", 0);
        }
        long millis = (System.nanoTime() - start) / 1_000_000;
        ScenarioSpec empty = withoutRows(ScenarioFile.parse(first.text(), file));
        String unaccepted = problemOf(() -> runTwice(project, empty));
        String unrendered = unaccepted.isEmpty() ? "" : problemOf(() -> render(project, empty));
        return new Result(model, unrendered, unaccepted, first.outcome(), first.report(), millis);
    }

    private static ScenarioSpec withoutRows(ScenarioSpec spec) {
        return spec.withBatches(spec.batches().stream()
                .limit(2)
                .map(batch -> new BatchSpec(
                        batch.place(),
                        batch.name(),
                        batch.files(),
                        batch.loads().stream()
                                .map(load -> new BatchSpec.Load(load.input(), header(load.rows()), false))
                                .toList(),
                        batch.sql(),
                        batch.run(),
                        batch.expectation()))
                .toList());
    }

    private static Rows header(Rows rows) {
        return rows instanceof Rows.Text text
                ? new Rows.Text(text.text().lines().findFirst().orElseThrow(), rows.place())
                : new Rows.Cells(((Rows.Cells) rows).header(), List.of(), rows.place());
    }

    private static void runTwice(Project project, ScenarioSpec spec) {
        try (Stage stage = Stage.open(project, spec)) {
            while (stage.hasNext()) {
                stage.load();
                RunFailure failure = stage.run(RunObserver.NONE);
                if (failure != null) {
                    throw new LockstepException(failure.message());
                }
            }
        }
    }

    /** The model may not build, so in incremental mode its table is an empty one with the columns that its SQL names. */
    private static void render(Project project, ScenarioSpec spec) {
        try (Stage stage = Stage.open(project, spec)) {
            stage.load();
            problemOf(() -> stage.run(RunObserver.NONE));
            Workspace workspace = stage.workspace();
            workspace.release();
            workspace.refresh();
            if (workspace.find(stage.model().relation()) == null) {
                List<Column> columns = new ArrayList<>();
                InputInference.of(stage.invocation().manifest(), stage.model(), Set.copyOf(workspace.inputIds()))
                        .outputs()
                        .forEach((name, type) -> columns.add(new Column(
                                name, type.isEmpty() ? NameGuess.of(name).duckDbType() : type)));
                if (!columns.isEmpty()) {
                    workspace.createInput(stage.model(), columns);
                }
            }
            for (boolean incremental : List.of(false, true)) {
                new RunContext(stage.invocation(), stage.model(), workspace)
                        .define("is_incremental", Values.constant(incremental))
                        .compile();
            }
        }
    }

    private static String problemOf(Runnable work) {
        try {
            work.run();
            return "";
        } catch (LockstepException e) {
            return e.getMessage();
        }
    }

    private static String brief(String message) {
        String line = message.replaceAll("\\s+", " ");
        return line.substring(0, Math.min(line.length(), 500));
    }

    private static long count(List<Result> results, Predicate<Result> test) {
        return results.stream().filter(test).count();
    }
}
