package dev.lockstep.internal.cli;

import dev.lockstep.internal.explore.Explorer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that steer the explorer. */
final class ExploreOptions {
    @Option(names = "--seed", paramLabel = "N", description = "Chooses the random histories. Default: 0.")
    private long seed;

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "Histories for each model. Default: 100, and fewer for a microbatch model.")
    private @Nullable Integer budget;

    Explorer.Options options() {
        return new Explorer.Options(seed, budget, null);
    }
}
