package dev.lockstep.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/** Changes the project's files, then the inputs, and then runs the model once. A bare one is a run with no new data. */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Batch.Batches.class)
@ExtendWith(ScenarioExtension.class)
public @interface Batch {
    /** Shown in messages, and known to {@code afterBatch}. */
    String name() default "";

    /** The input that gets the rows: {@code "raw.prices"} for a source, {@code "orders"} for a model or a seed. */
    String into() default "";

    /** A text table with a header. */
    String rows() default "";

    /** A CSV, JSON or Parquet file in place of {@link #rows}, relative to the dbt project. */
    String file() default "";

    /** Whether the rows replace all that the input holds. */
    boolean replace() default false;

    /** Rows for more inputs. */
    Input[] inputs() default {};

    /** DuckDB statements that run after the rows are loaded; they may use {@code source} and {@code ref}. */
    String[] sql() default {};

    /** Vars for this run only, in YAML as for dbt's {@code --vars}. */
    String[] vars() default {};

    /** The clock from this batch on, in UTC. */
    String now() default "";

    /** Runs with {@code --full-refresh}. */
    boolean fullRefresh() default false;

    /** dbt's {@code --event-time-start}, for microbatch. */
    String eventTimeStart() default "";

    /** dbt's {@code --event-time-end}, for microbatch. */
    String eventTimeEnd() default "";

    /** A deploy: project files as they are from this batch on. The disk is not touched. */
    ProjectFile[] files() default {};

    /** The run must fail with this text in its error. The scenario then goes on. */
    String expectError() default "";

    /** Rows for one input; the attributes are those of {@link Batch}. */
    @Target({})
    @Retention(RetentionPolicy.RUNTIME)
    @interface Input {
        String into();

        String rows() default "";

        String file() default "";

        boolean replace() default false;
    }

    /** A file of the project, with its new text or removed. */
    @Target({})
    @Retention(RetentionPolicy.RUNTIME)
    @interface ProjectFile {
        String path();

        String text() default "";

        boolean remove() default false;
    }

    /** Java's holder for repeated batches. */
    @Documented
    @Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
    @Retention(RetentionPolicy.RUNTIME)
    @ExtendWith(ScenarioExtension.class)
    @interface Batches {
        Batch[] value();
    }
}
