package dev.lockstep.assertions;

/** Where Lockstep's assertions start; import its methods statically. */
public final class LockstepAssertions {
    private LockstepAssertions() {}

    public static ModelRunAssert assertThat(ModelRun run) {
        return new ModelRunAssert(run);
    }

    public static LiveTableAssert assertThat(LiveTable table) {
        return new LiveTableAssert(table);
    }
}
