package dev.lockstep.benchmark;

import java.nio.file.Path;
import java.util.stream.Stream;

/** Whole processes, started as a user starts them. */
final class ColdStart {
    private static final int ROUNDS = 7;

    private ColdStart() {}

    /** dbt is at its best: its parse is saved and its table exists. */
    static void ofPriceModel(Goals goals) {
        Path project = Prices.project();
        Command dbt = Command.dbt("run", "--select", "prices_guarded").in(project);
        dbt.output();
        double[] seconds = Command.medians(ROUNDS, Command.lockstep("test").in(project), dbt);
        goals.atMost(0.7, "cold lockstep test / one dbt run", seconds[0], seconds[1], "s");
    }

    static void inLargeProject(Goals goals) {
        Shop small = Shop.generate("5-models", 5);
        Shop large = Shop.generate("2000-models", 2000);
        Stream.of(small, large).forEach(shop -> shop.scenario("orders", Shop.MODEL, 3, 5));
        Command test = Command.lockstep("test");
        double[] seconds = Command.medians(ROUNDS, test.in(large.folder()), test.in(small.folder()));
        goals.atMost(1.5, "cold in 2,000 models / in 5 models", seconds[0], seconds[1], "s");
        large.createDatabase();
        double dbt = Command.dbt("run", "--select", "+" + Shop.MODEL)
                .in(large.folder())
                .seconds();
        goals.atLeast(10, "dbt's first run in 2,000 models / cold", dbt, seconds[0], "s");
    }
}
