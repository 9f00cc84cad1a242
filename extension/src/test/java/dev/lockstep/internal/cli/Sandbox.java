package dev.lockstep.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A project in a temporary folder, with one source, one sound model {@code m} and one scenario. */
record Sandbox(Path folder) {
    static final String MODEL =
            "{{ config(materialized='incremental', unique_key='id') }}\nselect * from {{ source('raw', 'events') }}";
    static final String BATCHES = """
            batches:
              - insert: {raw.events: [{id: 1}]}
              - insert: {raw.events: [{id: 2}]}
            """;

    static Sandbox in(Path parent) {
        return new Sandbox(parent.resolve("my project"))
                .file("dbt_project.yml", "name: p\n")
                .file("models/sources.yml", "sources: [{name: raw, tables: [{name: events}]}]")
                .model(MODEL)
                .scenario(BATCHES);
    }

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    Sandbox model(String sql) {
        return file("models/m.sql", sql);
    }

    Sandbox scenario(String yaml) {
        return file("scenarios/s.yml", "model: m\n" + yaml);
    }

    /** The scenario would pass if its run failed. */
    Sandbox expectingAnError() {
        return scenario("checks: []\nbatches: [{insert: {raw.events: [{id: 1}]}, expect_error: e}]");
    }

    Sandbox file(String path, String text) {
        try {
            Path file = folder.resolve(path).normalize();
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Sandbox link(String path, String target) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.deleteIfExists(folder.resolve(path));
        Files.createSymbolicLink(folder.resolve(path), folder.resolve(target).normalize());
        return this;
    }

    Invoked run(String verb, String... flags) {
        return Invoked.lockstep(Stream.concat(Stream.of(verb, "--project-dir", folder.toString()), Stream.of(flags))
                .toArray(String[]::new));
    }

    /** Everything that is printed. */
    String ends(int status, String... flags) {
        Invoked run = run("test", flags);
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
        return run.out() + run.err();
    }
}
