package dev.lockstep.internal.cli;

import java.util.concurrent.Callable;

/** A command. It gives its exit status, or throws a {@code LockstepException} if it cannot run at all. */
interface Verb extends Callable<Integer> {
    int HELD = 0;
    int FAILED = 1;
    int COULD_NOT_RUN = 2;
}
