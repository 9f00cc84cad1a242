package dev.lockstep.benchmark;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the named parts, by default those with a goal. The working directory is {@code examples}. */
public final class Benchmarks {
    private static final List<String> USUAL = List.of("warm", "cold", "project", "scale", "bulk");

    private Benchmarks() {}

    public static void main(String[] args) {
        Goals goals = new Goals();
        Map<String, Runnable> parts = new LinkedHashMap<>();
        parts.put("warm", () -> WarmScenario.measure(goals));
        parts.put("cold", () -> ColdStart.ofPriceModel(goals));
        parts.put("project", () -> ColdStart.inLargeProject(goals));
        parts.put("scale", () -> ManyScenarios.measure(goals));
        parts.put("features", Features::measure);
        parts.put("bulk", () -> bulk(goals));
        parts.put(
                "bulk-variants",
                () -> Command.java(BulkBenchmark.class, "-Xmx256m").show());
        parts.put(
                "explorer",
                () -> Command.java(ExplorerBenchmark.class).in(Path.of("..")).show());
        parts.put(
                "live-tables",
                () -> Command.java(LiveTableBenchmark.class, "-Xmx256m").show());
        List<String> chosen = args.length == 0 ? USUAL : List.of(args);
        if (!parts.keySet().containsAll(chosen)) {
            System.err.println("The parts are " + String.join(", ", parts.keySet()) + ".");
            System.exit(2);
        }
        System.out.printf(
                Locale.ROOT,
                "Java %s, %d cores, load average %.1f%n",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        for (String part : chosen) {
            System.out.println("Measuring: " + part);
            parts.get(part).run();
        }
        goals.print();
    }

    /** Each line that {@link BulkBenchmark} prints has a case, its size, and then the two sides' seconds. */
    private static void bulk(Goals goals) {
        String table = Command.java(BulkBenchmark.class, "-Xmx256m")
                .with("1000000", "(CSV|Parquet), .*")
                .output();
        Pattern.compile("(?m)^(.+?) +\\d+ x \\d+ +(\\S+) +(\\S+)")
                .matcher(table)
                .results()
                .forEach(line -> goals.atMost(
                        1.5,
                        "a million rows, " + line.group(1) + " / bare SQL",
                        Double.parseDouble(line.group(2)),
                        Double.parseDouble(line.group(3)),
                        "s"));
    }
}
