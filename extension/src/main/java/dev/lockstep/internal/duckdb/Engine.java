package dev.lockstep.internal.duckdb;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Consumer;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** One in-memory DuckDB instance, used by one session at a time and kept for the next because starting one is slow. */
public final class Engine {
    /** Threads and these optimizers only pay on large tables, and double the cost of reading a small one. */
    public static final Map<String, String> FOR_FEW_ROWS =
            Map.of("threads", "1", "disabled_optimizers", "late_materialization,compressed_materialization");

    private static final BlockingDeque<Engine> IDLE =
            new LinkedBlockingDeque<>(2 * Runtime.getRuntime().availableProcessors());
    private static final String MEMORY_LIMIT = "2GB";
    private static final String UTC = "set TimeZone = 'UTC'; set Calendar = 'gregorian'";

    private final List<String> settings;
    private final Set<String> helpers = new HashSet<>();
    private final DuckDBConnection loading;
    private DuckDBConnection connection;

    private Engine(List<String> settings, @Nullable Consumer<Connection> fileReader) throws SQLException {
        this.settings = settings;
        Properties options = new Properties();
        options.put("autoinstall_known_extensions", "false");
        options.put("autoload_known_extensions", "false");
        options.put("temp_directory", "");
        if (fileReader == null) {
            options.putAll(FOR_FEW_ROWS);
            options.put("memory_limit", MEMORY_LIMIT);
        }
        loading = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", options);
        connection = loading.duplicate();
        try (Statement statement = loading.createStatement()) {
            statement.execute(UTC);
            if (fileReader != null) {
                fileReader.accept(loading);
            }
            statement.execute("set enable_external_access = false");
            configure();
        } catch (SQLException | RuntimeException e) {
            discard();
            throw e;
        }
    }

    /** Unpacks DuckDB's native library in the background, so that it loads beside the project. */
    public static Thread warmUp() {
        Thread loader = new Thread(() -> Session.open(List.of(), "db", null).close(), "lockstep-warm-up");
        loader.setDaemon(true);
        // The first real session meets the same failure and reports it.
        loader.setUncaughtExceptionHandler((thread, failure) -> {});
        loader.start();
        return loader;
    }

    /** An engine that may read files does so before it is sealed, and is never a used one. */
    static Engine take(List<String> settings, @Nullable Consumer<Connection> fileReader) throws SQLException {
        if (fileReader == null) {
            for (Engine idle : IDLE) {
                if (idle.settings.equals(settings) && IDLE.remove(idle)) {
                    return idle;
                }
            }
        }
        return new Engine(settings, fileReader);
    }

    Connection connection() {
        return connection;
    }

    Connection loadingConnection() {
        return loading;
    }

    /** The names of the helper macros that this connection has. */
    Set<String> helpers() {
        return helpers;
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Drops temporary objects and session settings, and keeps the data. */
    void reconnect() throws SQLException {
        // A duplicate inherits its original's session settings.
        connection.close();
        connection = loading.duplicate();
        helpers.clear();
        configure();
    }

    void keep() throws SQLException {
        while (!IDLE.offerFirst(this)) {
            Engine oldest = IDLE.pollLast();
            if (oldest != null) {
                oldest.discard();
            }
        }
    }

    void discard() throws SQLException {
        try (loading) {
            connection.close();
        }
    }

    private void configure() throws SQLException {
        execute(UTC);
        for (String setting : settings) {
            execute(setting);
        }
    }
}
