package dev.lockstep.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Names the dbt project of a test method, or of a class with its subclasses and nested classes. Without it,
 * {@link #PARAMETER} does; without that, the project is the nearest one upwards from the working directory, or the only
 * one up to two folders below that or below {@code src/test/resources}.
 */
@Documented
@Inherited
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(ReportExtension.class)
public @interface DbtProject {
    /** The JUnit configuration parameter that names the project for a whole run. */
    String PARAMETER = "lockstep.project";

    /** The JUnit configuration parameter that, when {@code false}, keeps a failing test from writing its HTML report. */
    String REPORT_PARAMETER = "lockstep.report";

    /** The JUnit configuration parameter that, when {@code true}, keeps a failure's tables as a DuckDB file. */
    String KEEP_DATABASE_PARAMETER = "lockstep.keepDatabase";

    /** The JUnit configuration parameter for how many seconds one SQL statement may run; 10 without it. */
    String STATEMENT_SECONDS_PARAMETER = "lockstep.statementSeconds";

    /** The JUnit configuration parameter for how many megabytes one scenario's database may take; 2000 without it. */
    String MEMORY_MB_PARAMETER = "lockstep.memoryMb";

    /** The folder with {@code dbt_project.yml}, relative to the working directory or to {@code src/test/resources}. */
    String value();
}
