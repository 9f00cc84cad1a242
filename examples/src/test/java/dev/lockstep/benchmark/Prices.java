package dev.lockstep.benchmark;

import dev.lockstep.assertions.internal.text.Sql;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The main workload: the guarded price model, three loads, and the three default checks after each. */
final class Prices {
    static final String DATABASE = "target/prices.duckdb";
    static final String SCENARIO = "scenarios/three_loads.yml";
    static final String CREATE_SOURCE = "create schema raw; create table raw.raw_prices"
            + " (product_id integer, price bigint, updated_at timestamp, ingested_at timestamp)";
    static final List<Path> LOADS = Stream.of("first_crawl", "crawled_twice", "late_rows")
            .map(name -> Path.of("prices/scenarios/loads", name + ".csv").toAbsolutePath())
            .toList();

    private Prices() {}

    /** A copy of the project with the scenario, and with a database for dbt. */
    static Path project() {
        Path folder = Scratch.emptyFolder("prices");
        Scratch.write(folder.resolve(SCENARIO), scenario(0));
        Command.of("cp", "-R", "models", "dbt_project.yml", "profiles.yml", folder.toString())
                .in(Path.of("prices"))
                .output();
        Scratch.database(
                folder.resolve(DATABASE),
                CREATE_SOURCE + "; insert into raw.raw_prices from read_csv("
                        + Sql.literal(LOADS.get(0).toString()) + ")");
        return folder;
    }

    /** Each variant has other products. */
    static String scenario(int variant) {
        return LOADS.stream()
                .map(load -> Scratch.read(load).replaceAll("(?m)^(\\d)", variant == 0 ? "$1" : variant + "$1"))
                .map(rows -> "  - insert:\n      raw.raw_prices: |\n"
                        + rows.replace(",", " | ").indent(8))
                .collect(Collectors.joining("", "model: prices_guarded\nbatches:\n", ""));
    }
}
