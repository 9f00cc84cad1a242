package dev.lockstep.assertions;

import java.util.function.Consumer;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.SoftAssertionsProvider;

/** AssertJ's soft assertions together with Lockstep's: every failure is collected, and all are reported at the end. */
public class LockstepSoftAssertions extends SoftAssertions {
    /** Runs the assertions, and then fails with all that did not hold. */
    public static void assertAllOf(Consumer<LockstepSoftAssertions> assertions) {
        SoftAssertionsProvider.assertSoftly(LockstepSoftAssertions.class, assertions);
    }

    public ModelRunAssert assertThat(ModelRun run) {
        return proxy(ModelRunAssert.class, ModelRun.class, run);
    }

    public LiveTableAssert assertThat(LiveTable table) {
        return proxy(LiveTableAssert.class, LiveTable.class, table);
    }
}
