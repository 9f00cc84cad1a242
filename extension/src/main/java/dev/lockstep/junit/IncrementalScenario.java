package dev.lockstep.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A test that feeds a model the method's {@link Batch}es. The method may take a {@code ModelRun} to assert on. Whatever
 * it asserts, the test fails if a run does not go as its batch expects.
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Test
@ExtendWith({ScenarioExtension.class, ReportExtension.class})
public @interface IncrementalScenario {
    /** The model under test. */
    String model();

    /** The columns that identify a row, where they are not the model's {@code unique_key}. */
    String[] key() default {};

    /** Vars for every run, in YAML as for dbt's {@code --vars}: {@code "lookback_days: 3"}. */
    String[] vars() default {};

    /** All that {@code env_var()} can see, each as {@code "NAME=value"}. */
    String[] env() default {};

    /** {@code target.name}; by default the profile's, else {@code dev}. */
    String target() default "";

    /** Whose strategies and SQL apply; by default the profile's type, else {@code duckdb}. */
    String warehouse() default "";

    /** Column types that neither the project's YAML nor the cells give. */
    Columns[] columns() default {};

    /** DuckDB {@code create macro} statements that stand in for functions of the warehouse. */
    String[] functions() default {};

    /** Hooks to replace or skip. */
    Hook[] hooks() default {};

    /** The columns of one input. */
    @Target({})
    @Retention(RetentionPolicy.RUNTIME)
    @interface Columns {
        String of();

        /** Each a name and a type: {@code "price decimal(10,2)"}. */
        String[] are();
    }

    /** Stands in for each hook that contains a text. */
    @Target({})
    @Retention(RetentionPolicy.RUNTIME)
    @interface Hook {
        String containing();

        /** Empty skips the hook. */
        String sql() default "";
    }
}
