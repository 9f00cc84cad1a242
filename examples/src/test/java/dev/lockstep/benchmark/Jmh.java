package dev.lockstep.benchmark;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Warm figures. */
final class Jmh {
    private Jmh() {}

    /** The median milliseconds of each of a class's benchmarks, by method and then parameters, joined with spaces. */
    static Map<String, Double> milliseconds(Class<?> benchmarks) {
        Map<String, Double> figures = new LinkedHashMap<>();
        for (RunResult result : run(benchmarks)) {
            BenchmarkParams params = result.getParams();
            StringJoiner name =
                    new StringJoiner(" ").add(result.getPrimaryResult().getLabel());
            params.getParamsKeys().forEach(key -> name.add(params.getParam(key)));
            figures.put(
                    name.toString(), result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return figures;
    }

    /** The totals of the auxiliary counters of a class's one benchmark, by name. */
    static ToDoubleFunction<String> counters(Class<?> benchmark) {
        RunResult result = run(benchmark).iterator().next();
        return name -> result.getSecondaryResults().get(name).getScore();
    }

    private static Collection<RunResult> run(Class<?> benchmarks) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(benchmarks.getName() + "."))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        try {
            return new Runner(options).run();
        } catch (RunnerException e) {
            throw new IllegalStateException(e);
        }
    }
}
