package dev.lockstep.assertions;

import org.assertj.core.api.AssertProvider;

/** A model with the batches of a scenario, ready for assertions. Only Lockstep implements it. */
public interface ModelRun extends AssertProvider<ModelRunAssert> {
    /** The name of the model under test. */
    String model();

    /** The model's rows after the last batch, sorted, as a table that {@link ModelRunAssert#hasRows} reads. */
    String rows();

    /** Like {@link #rows()}, after the batch with this number, counted from 1. */
    String rowsAfterBatch(int batch);

    /** The rows that each batch's run selected, deleted and wrote, beside a full refresh's. */
    Work work();

    @Override
    default ModelRunAssert assertThat() {
        return new ModelRunAssert(this);
    }
}
