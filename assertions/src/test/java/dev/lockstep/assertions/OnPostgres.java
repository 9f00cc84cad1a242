package dev.lockstep.assertions;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Tests that need the server that {@code .ci/postgres} starts. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("postgres")
@EnabledIfEnvironmentVariable(named = OnPostgres.URL, matches = ".+")
public @interface OnPostgres {
    String URL = "LOCKSTEP_POSTGRES_URL";
}
