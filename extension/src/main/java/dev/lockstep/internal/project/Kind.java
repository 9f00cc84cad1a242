package dev.lockstep.internal.project;

import dev.lockstep.assertions.internal.text.Names;

/** dbt's resource types. */
public enum Kind {
    MODEL("models"),
    SEED("seeds"),
    SNAPSHOT("snapshots"),
    SOURCE("sources"),
    TEST("data_tests"),
    OPERATION("operations");

    private final String section;

    Kind(String section) {
        this.section = section;
    }

    /** The key under which YAML files describe and configure this kind. */
    public String section() {
        return section;
    }

    public String word() {
        return Names.lower(name());
    }
}
