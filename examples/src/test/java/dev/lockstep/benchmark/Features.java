package dev.lockstep.benchmark;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.verify.Status;
import dev.lockstep.junit.Batch;
import dev.lockstep.junit.DbtProject;
import dev.lockstep.junit.IncrementalScenario;
import dev.lockstep.junit.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each feature on a small and a large generated project: the Java doors warm, and the verbs as whole processes. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 1, time = 4)
@Measurement(iterations = 3, time = 1)
public class Features {
    private static final String ORDERS = "scenarios/orders.yml";
    private static final String FAILING = "scenarios/failing.yml";
    private static final String YEAR = "scenarios/year.yml";

    public enum Size {
        SMALL(5, 6),
        LARGE(2000, 20_000);

        final int models;
        final int rowsPerBatch;

        Size(int models, int rowsPerBatch) {
            this.models = models;
            this.rowsPerBatch = rowsPerBatch;
        }

        Path folder() {
            return Path.of(Scratch.ROOT, name()).toAbsolutePath();
        }
    }

    @Param
    public Size size;

    private Project project;

    static void measure() {
        Stream.of(Size.values()).forEach(Features::generate);
        Map<String, List<String>> rows = new LinkedHashMap<>();
        BiConsumer<String, Double> note =
                (name, milliseconds) -> rows.computeIfAbsent(name, first -> new ArrayList<>(List.of(first)))
                        .add(Goals.figure(milliseconds));
        Jmh.milliseconds(Features.class).forEach((name, time) -> note.accept("warm: " + name.split(" ", -1)[0], time));
        verbs().forEach((name, verb) -> {
            int rounds = verb.words().contains("explore") || verb.words().contains("gate") ? 1 : 3;
            for (double seconds : Command.medians(rounds, verb.in(Size.SMALL.folder()), verb.in(Size.LARGE.folder()))) {
                note.accept("cold: " + name, 1000 * seconds);
            }
        });
        Goals.printTable(List.of("feature", "small ms", "large ms"), List.copyOf(rows.values()));
    }

    private static Map<String, Command> verbs() {
        Map<String, Command> verbs = new LinkedHashMap<>();
        verbs.put("--help", Command.lockstep("--help"));
        verbs.put("compile", Command.lockstep("compile", Shop.MODEL));
        verbs.put("init", Command.lockstep("init", Shop.MODEL, "--stdout"));
        verbs.put("test", Command.lockstep("test", ORDERS));
        verbs.put("test --select", Command.lockstep("test", ORDERS, "--select", Shop.MODEL));
        for (String warehouse : List.of("snowflake", "bigquery", "postgres", "databricks")) {
            verbs.put("test on " + warehouse, Command.lockstep("test", ORDERS, "--warehouse", warehouse));
        }
        verbs.put("test, microbatch over a year", Command.lockstep("test", YEAR));
        verbs.put("test, failing", Command.lockstep("test", FAILING).endingWith(1));
        verbs.put(
                "test, failing, with the report",
                Command.lockstep("test", FAILING, "--report", "target/report.html")
                        .endingWith(1));
        verbs.put("explore", Command.lockstep("explore", "--select", Shop.MODEL).endingWith(1));
        verbs.put(
                "gate, one model changed",
                Command.lockstep("gate", "--base", "HEAD").endingWith(1));
        return verbs;
    }

    private static void generate(Size size) {
        Shop shop = Shop.generate(size.name(), size.models);
        shop.copy("shop-extras", 1);
        shop.scenario("orders", Shop.MODEL, 3, size.rowsPerBatch);
        shop.scenario("failing", "late_orders", 3, size.rowsPerBatch);
        Scratch.write(shop.folder().resolve(YEAR), """
                model: daily_orders
                key: order_id
                batches:
                  - now: 2026-12-30 12:00
                    sql: %s
                  - now: 2026-12-31 12:00
                    sql: %s
                """.formatted(
                        ordersOn("2026-01-01", 363, 0, size.rowsPerBatch),
                        ordersOn("2026-12-31", 1, size.rowsPerBatch, size.rowsPerBatch)));
        Command git = Command.of("git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com")
                .in(shop.folder());
        git.with("init").output();
        git.with("add", ".").output();
        git.with("commit", "--message", "Base").output();
        Path model = shop.folder().resolve("models/r0000/" + Shop.MODEL + ".sql");
        Scratch.write(model, Scratch.read(model).replace("changed.amount,", "changed.amount, changed.status,"));
    }

    private static String ordersOn(String firstDay, int days, int firstId, int rows) {
        return "insert into {{ source('shop_r0000', 'orders') }} by name select range + " + firstId
                + " as order_id, range as cents, date '" + firstDay + "' + (range * 61 % " + days
                + ")::int as ordered_at from range(" + rows + ")";
    }

    @Setup
    public void load() {
        project = Project.load(size.folder());
    }

    @Benchmark
    public void scenarioFile() {
        WarmScenario.verify(project, size.folder().resolve(ORDERS), Status.PASSED);
    }

    @Benchmark
    public void failing() {
        WarmScenario.verify(project, size.folder().resolve(FAILING), Status.FAILED);
    }

    @Benchmark
    public void microbatchOverAYear() {
        WarmScenario.verify(project, size.folder().resolve(YEAR), Status.PASSED);
    }

    @Benchmark
    public void builder() {
        check(scenario().run());
    }

    @Benchmark
    public void builderOnSnowflake() {
        check(scenario().warehouse("snowflake").run());
    }

    private Scenario scenario() {
        return Scenario.of(Shop.MODEL)
                .project(size.folder())
                .batch(batch -> batch.insert(Shop.CUSTOMERS, Shop.CUSTOMER_ROWS)
                        .insert(Shop.ORDERS, Path.of("scenarios/orders/1.csv")))
                .batch(batch -> batch.insert(Shop.ORDERS, Path.of("scenarios/orders/2.csv")))
                .batch(batch -> batch.insert(Shop.ORDERS, Path.of("scenarios/orders/3.csv")));
    }

    /** A whole launch of JUnit, with its discovery, for one test. */
    @Benchmark
    public void annotations() {
        EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(size == Size.SMALL ? InSmall.class : InLarge.class))
                .execute()
                .testEvents()
                .assertStatistics(tests -> tests.succeeded(1));
    }

    private static void check(ModelRun run) {
        assertThat(run).noDuplicateKeys().matchesFullRefresh().idempotentUnderRerun();
    }

    abstract static class Annotated {
        @IncrementalScenario(model = Shop.MODEL)
        @Batch(into = Shop.ORDERS, file = "scenarios/orders/1.csv")
        @Batch(into = Shop.ORDERS, file = "scenarios/orders/2.csv")
        @Batch(into = Shop.ORDERS, file = "scenarios/orders/3.csv")
        void holds(ModelRun run) {
            check(run);
        }
    }

    @DbtProject(Scratch.ROOT + "SMALL")
    static final class InSmall extends Annotated {}

    @DbtProject(Scratch.ROOT + "LARGE")
    static final class InLarge extends Annotated {}
}
