package dev.lockstep.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** The benchmark's own files, under {@code target}. */
final class Scratch {
    static final String ROOT = "target/benchmark/";

    private Scratch() {}

    static Path emptyFolder(String name) {
        Path folder = Path.of(ROOT, name).toAbsolutePath();
        Command.of("rm", "-rf", folder.toString()).output();
        return folder;
    }

    static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prepares the database that dbt will find. */
    static void database(Path file, String sql) {
        file.getParent().toFile().mkdirs();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + file);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
