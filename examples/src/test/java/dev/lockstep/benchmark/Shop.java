package dev.lockstep.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A generated project of any size. Each region has two sources, five documented and tested models and a file of
 * macros, all made from the templates in {@code shop-region}.
 */
record Shop(Path folder) {
    static final String MODEL = "fct_orders_r0000";
    static final String ORDERS = "shop_r0000.orders";
    static final String CUSTOMERS = "shop_r0000.customers";
    static final String CUSTOMER_ROWS = "customer_id | country\n0 | no\n1 | se\n2 | dk\n";

    private static final Path TEMPLATES = Path.of("src/test/resources/benchmark");
    private static final int MODELS_PER_REGION = 5;
    private static final LocalDateTime START = LocalDateTime.of(2026, 1, 1, 0, 0);

    static Shop generate(String name, int models) {
        Shop shop = new Shop(Scratch.emptyFolder(name));
        shop.copy("shop", 1);
        shop.copy("shop-region", models / MODELS_PER_REGION);
        return shop;
    }

    /** Copies a folder of templates once for each region, whose name takes the place of {@code REGION}. */
    void copy(String templates, int regions) {
        Path from = TEMPLATES.resolve(templates);
        try (Stream<Path> files = Files.walk(from)) {
            files.filter(Files::isRegularFile).forEach(file -> {
                String text = Scratch.read(file);
                for (int i = 0; i < regions; i++) {
                    String region = String.format(Locale.ROOT, "r%04d", i);
                    Scratch.write(
                            folder.resolve(from.relativize(file).toString().replace("REGION", region)),
                            text.replace("REGION", region));
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a scenario with the default checks, and its loads as {@code scenarios/NAME/1.csv} and so on. */
    Path scenario(String name, String model, int batches, int rows) {
        StringBuilder text = new StringBuilder("model: " + model + "\nbatches:\n");
        for (int batch = 1; batch <= batches; batch++) {
            String load = name + "/" + batch + ".csv";
            Scratch.write(folder.resolve("scenarios").resolve(load), orders(batch, rows));
            text.append("  - insert:\n      " + ORDERS + ": {file: " + load + "}\n");
            if (batch == 1) {
                text.append("      " + CUSTOMERS + ": |\n" + CUSTOMER_ROWS.indent(8));
            }
        }
        return Scratch.write(folder.resolve("scenarios/" + name + ".yml"), text.toString());
    }

    /** One day's load, in which the first half of the orders are changes to those of the load before. */
    private static String orders(int batch, int rows) {
        StringBuilder csv = new StringBuilder("order_id,customer_id,status,cents,ordered_at,loaded_at\n");
        for (int row = 0; row < rows; row++) {
            int id = batch * (rows / 2) + row;
            csv.append(String.format(
                    Locale.ROOT,
                    "%d,%d,%s,%d,%s,%s\n",
                    id,
                    id % 3,
                    row < rows / 2 ? "shipped" : "placed",
                    id * 37 % 9000 + batch,
                    START.plusSeconds(id),
                    START.plusDays(batch)));
        }
        return csv.toString();
    }

    /** The first region's sources, for dbt. */
    void createDatabase() {
        Scratch.database(folder.resolve("target/shop.duckdb"), """
                create schema shop_r0000;
                create table shop_r0000.orders (order_id integer, customer_id integer, status varchar, cents bigint,
                    ordered_at timestamp, loaded_at timestamp);
                create table shop_r0000.customers (customer_id integer, country varchar)
                """);
    }
}
