package dev.lockstep.internal.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.explore.Explorer;
import dev.lockstep.internal.gate.deploy.Counterpart;
import dev.lockstep.internal.gate.deploy.Deploy;
import dev.lockstep.internal.gate.deploy.DeployCheck;
import dev.lockstep.internal.gate.git.Change;
import dev.lockstep.internal.gate.touch.Selection;
import dev.lockstep.internal.gate.touch.Touched;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real git repository in a temporary folder, with a dbt project in it. Paths are from the project. */
public record Repository(Path root, Path project) {
    public static final String MODEL = "models/prices.sql";
    public static final String GUARD = """
            anti join {{ this }} as kept on kept.product_id = newest.product_id and kept.updated_at > newest.updated_at
            """;

    /** The sound price model with its scenario, not yet committed. */
    public static Repository ofPrices(Path root, String folder) {
        return empty(root, folder)
                .write("models/sources.yml", """
                        sources:
                          - name: raw
                            tables:
                              - name: raw_prices
                                config: {loaded_at_field: ingested_at}
                                columns:
                                  - {name: product_id, data_type: integer, data_tests: [not_null]}
                                  - {name: price, data_type: bigint, data_tests: [not_null]}
                                  - {name: updated_at, data_type: timestamp, data_tests: [not_null]}
                                  - {name: ingested_at, data_type: timestamp}
                        """)
                .write(MODEL, """
                        {{ config(materialized='incremental', unique_key='product_id') }}
                        with newest as (
                            select product_id, price, updated_at, ingested_at
                            from {{ source('raw', 'raw_prices') }}
                            {% if is_incremental() %}
                            where ingested_at > (select coalesce(max(ingested_at), '1900-01-01') from {{ this }})
                            {% endif %}
                            qualify row_number() over (
                                partition by product_id order by updated_at desc, ingested_at desc, price desc) = 1
                        )
                        select newest.* from newest
                        {% if is_incremental() %}
                        """ + GUARD + "{% endif %}\n")
                .write("scenarios/late.yml", """
                        model: prices
                        batches:
                          - insert:
                              raw.raw_prices: |
                                product_id | price  | updated_at       | ingested_at
                                1          | 100001 | 2026-11-01 08:00 | 2026-11-02 09:00
                                2          | 222000 | 2026-11-02 08:00 | 2026-11-02 09:00
                          - insert:
                              raw.raw_prices: {file: data/late.csv}
                        """)
                .write("scenarios/data/late.csv", """
                        product_id,price,updated_at,ingested_at
                        2,199000,2026-11-01 23:00,2026-11-03 09:00
                        """);
    }

    public static Repository empty(Path root, String folder) {
        Repository repository = new Repository(root, root.resolve(folder)).write("dbt_project.yml", "name: shop\n");
        repository.git("init", "--quiet", "--template=", "--initial-branch=main");
        return repository;
    }

    public Repository write(String path, String text) {
        try {
            Files.createDirectories(project.resolve(path).normalize().getParent());
            Files.writeString(project.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Repository edit(String path, String before, String after) {
        try {
            String text = Files.readString(project.resolve(path));
            assertThat(text).contains(before);
            return write(path, text.replace(before, after));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Repository delete(String path) {
        assertThat(project.resolve(path).toFile().delete()).isTrue();
        return this;
    }

    public Repository commit() {
        git("add", "--all");
        git("commit", "--quiet", "--allow-empty", "--message=Change");
        return this;
    }

    public String git(String... arguments) {
        ProcessBuilder git = new ProcessBuilder(Stream.concat(
                                Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"),
                                Stream.of(arguments))
                        .toList())
                .directory(root.toFile())
                .redirectErrorStream(true);
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        git.environment()
                .putAll(Map.of("GIT_CONFIG_GLOBAL", root.resolve("none").toString(), "GIT_CONFIG_NOSYSTEM", "1"));
        try {
            Process process = git.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    Gate gate(String base, int budget) {
        return new Gate(
                Project.load(project),
                new Gate.Options(
                        base, Settings.DEFAULT, new Explorer.Options(0, budget, null), Shard.WHOLE, Set.of(), null));
    }

    /** Each touched model with its reasons, against the given base. */
    Map<String, String> touched(String base) {
        return gate(base, 1).touched().stream()
                .collect(Collectors.toMap(
                        Touched::model,
                        model -> model.reasons().stream()
                                .map(reason -> reason.describe(model.model()))
                                .collect(Collectors.joining("; "))));
    }

    /** The deploy check alone, of the one model that the uncommitted change touches. */
    Deploy deploy(int histories) {
        Change change = Change.since("HEAD", Project.load(project), null);
        Selection selection = Selection.of(change, Settings.DEFAULT);
        assertThat(selection.touched()).hasSize(1);
        Touched touched = selection.touched().get(0);
        Node now = Selection.inspect(change.head(), Settings.DEFAULT).named(touched.model(), touched.place());
        Node before = Counterpart.of(now, Selection.inspect(change.base(), Settings.DEFAULT), selection.removed())
                .orElseThrow();
        Explorer.Options options = new Explorer.Options(0, histories, null);
        return new DeployCheck(change, touched, now)
                .run(
                        before,
                        () -> Explorer.histories(change.head(), Settings.DEFAULT, touched.model(), options),
                        false);
    }

    /** The result of the one model that the uncommitted change touches. */
    ModelResult check(int budget) {
        Gate gate = gate("HEAD", budget);
        assertThat(gate.touched()).hasSize(1);
        return gate.check(gate.touched().get(0));
    }
}
