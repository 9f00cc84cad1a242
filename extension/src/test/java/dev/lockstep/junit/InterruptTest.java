package dev.lockstep.junit;

import static dev.lockstep.assertions.LockstepAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.ModelRun;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class InterruptTest {
    @Test
    void stopsAQueryAndTheNextTestRuns() throws InterruptedException {
        FutureTask<ModelRun> run = new FutureTask<>(
                Models.model(Models.KEYED + "select sum(hash(range)) as id from range(1000000000000000)")::run);
        Thread thread = new Thread(run);
        thread.start();
        while (thread.isAlive()
                && Arrays.stream(thread.getStackTrace())
                        .noneMatch(frame -> frame.getClassName().endsWith("ScriptRun"))) {
            Thread.sleep(20);
        }
        thread.interrupt();

        assertThatThrownBy(run::get)
                .cause()
                .isInstanceOf(LockstepException.class)
                .hasMessageContaining("interrupted");
        assertThat(Models.then(Models.model(Models.KEYED + "select * from EVENTS"), Models.LATER))
                .matchesFullRefresh();
    }
}
