package dev.lockstep.benchmark;

import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.internal.explore.Discovery;
import dev.lockstep.internal.explore.Exploration;
import dev.lockstep.internal.explore.Explorer;
import dev.lockstep.internal.materialize.RunObserver;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Measures the explorer: its rate on the price model, and its time and findings on each zoo.
 *
 * <p>Run it from the repository's root. Arguments: the seed (0), then the zoos' folders (both of the repository's).
 */
public final class ExplorerBenchmark {
    private static final List<String> ZOOS =
            List.of("extension/src/test/resources/zoo", "extension/src/test/resources/fleet-zoo");
    private static final String SOUND = "-";
    private static final int PRICE_HISTORIES = 1000;

    private ExplorerBenchmark() {}

    public static void main(String[] args) throws IOException {
        long seed = args.length > 0 ? Long.parseLong(args[0]) : 0;
        for (String zoo : args.length > 1 ? List.of(args).subList(1, args.length) : ZOOS) {
            zoo(Path.of(zoo), seed);
        }
        priceModel(seed);
    }

    /** Making a history and playing it with the checks that the explorer makes. The first round warms the JVM. */
    private static void priceModel(long seed) {
        Project project = Project.load(Path.of("examples/prices"));
        List<Request> checks = List.of(
                Request.of(new Check.NoDuplicateKeys(List.of())),
                new Request(new Check.MatchesFullRefresh(Map.of()), Allowances.NONE, 2),
                new Request(new Check.MatchesFullRefresh(Map.of()), Allowances.NONE, 3),
                new Request(new Check.IdempotentUnderRerun(), Allowances.NONE, 3));
        for (int round = 1; round <= 2; round++) {
            Stopwatch watch = new Stopwatch();
            List<ScenarioSpec> histories = Explorer.histories(
                            project,
                            Settings.DEFAULT,
                            "prices_guarded",
                            new Explorer.Options(seed, PRICE_HISTORIES, null))
                    .stream()
                    .filter(history -> history.batches().size() == 3)
                    .toList();
            onAllCores(histories, history -> Play.untilBroken(project, history, checks, RunObserver.NONE));
            print(
                    "prices_guarded, round %d: %.0f three-batch histories a second (%d in %s)",
                    round, histories.size() / watch.seconds(), histories.size(), watch);
        }
    }

    private static void zoo(Path folder, long seed) throws IOException {
        Map<String, String> kinds = new TreeMap<>();
        Files.readAllLines(folder.resolve("answers.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .forEach(cells -> kinds.put(cells[0], cells[2]));
        Stopwatch whole = new Stopwatch();
        Project project = Project.load(folder);
        List<Exploration> explorations = onAllCores(
                kinds.keySet(),
                model -> Explorer.explore(project, Settings.DEFAULT, model, new Explorer.Options(seed, null, null)));
        print("%s: %d models in %s", folder, kinds.size(), whole);
        print("%-26s %-28s %9s %4s %7s  %s", "model", "answer", "histories", "rows", "seconds", "found");
        List<Discovery> caught = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        for (Exploration exploration : explorations) {
            String model = exploration.model();
            if (exploration.discoveries().isEmpty()) {
                if (!kinds.get(model).equals(SOUND) || exploration.status() != Exploration.Status.PASSED) {
                    print("%-26s %-28s %s %s", model, kinds.get(model), exploration.status(), exploration.reason());
                }
                continue;
            }
            Discovery first = exploration.discoveries().get(0);
            Stopwatch watch = new Stopwatch();
            Explorer.explore(
                    project, Settings.DEFAULT, model, new Explorer.Options(seed, first.historiesNeeded(), null));
            seconds.add(watch.seconds());
            caught.add(first);
            print(
                    "%-26s %-28s %9d %4d %7.2f  %s",
                    model,
                    kinds.get(model),
                    first.historiesNeeded(),
                    first.rows(),
                    watch.seconds(),
                    exploration.discoveries().stream().map(Discovery::label).collect(Collectors.joining(", ")));
        }
        long sound = Collections.frequency(kinds.values(), SOUND);
        List<String> answers =
                caught.stream().map(each -> kinds.get(each.scenario().model())).toList();
        print(
                "caught %d of %d, kind right for %d, %d of %d sound models accused",
                answers.size() - Collections.frequency(answers, SOUND),
                kinds.size() - sound,
                caught.stream()
                        .filter(each ->
                                each.label().equals(kinds.get(each.scenario().model())))
                        .count(),
                Collections.frequency(answers, SOUND),
                sound);
        print(
                "medians: %.1f histories, %.1f rows, %.2f s to a shrunk finding%n",
                median(caught.stream().map(Discovery::historiesNeeded)),
                median(caught.stream().map(Discovery::rows)),
                median(seconds.stream()));
    }

    /** As the command line spreads its work. */
    private static <T, R> List<R> onAllCores(Collection<T> items, Function<T, R> work) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<CompletableFuture<R>> results = items.stream()
                .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), pool))
                .toList();
        pool.shutdown();
        return results.stream().map(CompletableFuture::join).toList();
    }

    private static double median(Stream<? extends Number> numbers) {
        double[] sorted = numbers.mapToDouble(Number::doubleValue).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** Time on the wall, and on the processors, which other work on the machine disturbs less. */
    private static final class Stopwatch {
        private final long start = System.nanoTime();
        private final Duration cpuAtStart = cpu();

        private static Duration cpu() {
            return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
        }

        double seconds() {
            return (System.nanoTime() - start) / 1e9;
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%.1f s, %.1f s of CPU",
                    seconds(),
                    cpu().minus(cpuAtStart).toMillis() / 1e3);
        }
    }
}
