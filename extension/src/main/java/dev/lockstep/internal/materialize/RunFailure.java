package dev.lockstep.internal.materialize;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.duckdb.Refusal;
import dev.lockstep.internal.duckdb.SqlError;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.warehouse.DbtError;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A run that fails here as it would under dbt.
 *
 * @param subject the node or project hook that failed; empty if the project did not parse
 * @param message the reason, after its place
 * @param sql the statement that failed; empty if none did
 */
public record RunFailure(String subject, String message, String sql) {
    /** For work outside a run, where a failure leaves nothing to judge. */
    public static <T> T orThrow(Project project, Place place, Supplier<T> work) {
        List<T> result = new ArrayList<>();
        RunFailure failure = of("", place, () -> result.add(work.get()));
        if (failure != null) {
            throw new LockstepException(failure.in(project).message());
        }
        return result.get(0);
    }

    /** An undefined name may be that of a package which is not installed. */
    RunFailure in(Project project) {
        return sql.isEmpty() && message.contains("' is undefined.")
                ? new RunFailure(subject, message + project.missingPackagesHint(), sql)
                : this;
    }

    /** Null if the work succeeds. What Lockstep refuses to do is thrown, since it says nothing of the run. */
    static @Nullable RunFailure of(String subject, Place place, Runnable work) {
        try {
            work.run();
            return null;
        } catch (StatementFailure e) {
            return new RunFailure(
                    subject, Objects.requireNonNullElse(e.place(), place) + ": " + e.getMessage(), e.excerpt());
        } catch (SqlError e) {
            return new RunFailure(subject, place + ": " + e.reason(), e.sql());
        } catch (JinjaException e) {
            if (e.isRefusal()) {
                throw Refusal.placed(message(e, place));
            }
            return new RunFailure(subject, message(e, place), "");
        } catch (DbtError e) {
            return new RunFailure(subject, e.located(place), "");
        } catch (Refusal e) {
            throw e.at(place);
        }
    }

    private static String message(JinjaException e, Place place) {
        return e.place() == null ? place + ": " + e.reason() : String.valueOf(e.getMessage());
    }
}
