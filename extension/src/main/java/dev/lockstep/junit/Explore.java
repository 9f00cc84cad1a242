package dev.lockstep.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Searches for a history that breaks an incremental model, as one test for each model. The method needs no body:
 *
 * <pre>{@code
 * @Explore
 * void everyIncrementalModel() {}
 * }</pre>
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(ExploreExtension.class)
public @interface Explore {
    /** The JUnit configuration parameter that gives the seed where the annotation does not. */
    String SEED_PARAMETER = "lockstep.seed";

    /** The JUnit configuration parameter that gives the budget where the annotation does not. */
    String BUDGET_PARAMETER = "lockstep.budget";

    /** Leaves a number to its configuration parameter, or else to Lockstep. */
    int DEFAULT = Integer.MIN_VALUE;

    /** Models, as dbt's {@code --select} names them; by default all of the project's own. */
    String[] value() default {};

    /** Models to leave out. */
    String[] exclude() default {};

    /** Chooses the random histories; by default 0. */
    long seed() default DEFAULT;

    /** How many histories each model gets. */
    int budget() default DEFAULT;

    /** Vars for every run, in YAML as for dbt's {@code --vars}. */
    String[] vars() default {};

    /** {@code target.name}; by default the profile's, else {@code dev}. */
    String target() default "";

    /** Whose strategies and SQL apply; by default the profile's type, else {@code duckdb}. */
    String warehouse() default "";
}
