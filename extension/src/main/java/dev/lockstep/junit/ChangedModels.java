package dev.lockstep.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The gate: makes a test of each incremental model that differs from a git base. The method is given the tests and
 * returns them:
 *
 * <pre>{@code
 * @ChangedModels(base = "origin/main")
 * Stream<DynamicTest> gate(Stream<DynamicTest> models) {
 *     return models;
 * }
 * }</pre>
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@TestFactory
@ExtendWith({ChangedModelsExtension.class, ReportExtension.class})
public @interface ChangedModels {
    /** The JUnit configuration parameter that gives the base where {@link #base} does not. */
    String BASE_PARAMETER = "lockstep.base";

    /** The JUnit configuration parameter that takes a share of the models, such as {@code 2/4}. */
    String SHARD_PARAMETER = "lockstep.shard";

    /** The JUnit configuration parameter that names, between commas, the models that the deploy will rebuild. */
    String ACKNOWLEDGE_PARAMETER = "lockstep.acknowledgeFullRefresh";

    /** The JUnit configuration parameter that names the base's {@code dbt_packages}, for a change that upgrades one. */
    String BASE_PACKAGES_PARAMETER = "lockstep.basePackages";

    /** The branch, tag or commit that the change is to be merged into. */
    String base() default "";
}
