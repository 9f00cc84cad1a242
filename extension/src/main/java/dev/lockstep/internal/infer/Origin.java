package dev.lockstep.internal.infer;

/** Where a column's type comes from. */
public enum Origin {
    YAML,
    SEED,
    /** {@code target/catalog.json}, which {@code dbt docs generate} writes. */
    CATALOG,
    /** The caller: a scenario's {@code columns}, or its rows. */
    SCENARIO,
    GUESS
}
