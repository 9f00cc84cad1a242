package dev.lockstep.junit;

import dev.lockstep.internal.spec.ScenarioFile;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Makes each scenario file a test. The method is given the tests and returns them:
 *
 * <pre>{@code
 * @ScenarioFiles
 * Stream<DynamicTest> scenarios(Stream<DynamicTest> files) {
 *     return files;
 * }
 * }</pre>
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@TestFactory
@ExtendWith({ScenarioFilesExtension.class, ReportExtension.class})
public @interface ScenarioFiles {
    /** The JUnit configuration parameter that, when {@code true}, writes the runs' rows into the files as expected. */
    String RECORD_PARAMETER = "lockstep.record";

    /** Folders, files or globs, relative to the dbt project. Each must match a file. */
    String[] value() default ScenarioFile.FOLDER;
}
