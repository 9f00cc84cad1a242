package dev.lockstep.internal.warehouse;

import dev.lockstep.internal.yaml.Props;

/** What the adapters of Snowflake, BigQuery and Spark have in common. dbt opens no transaction on them. */
abstract class Autocommitting extends Translated {
    Autocommitting(String name, TypeNames types) {
        super(name, types);
    }

    @Override
    public boolean isTransactional(Props profile, Props flags) {
        return false;
    }

    @Override
    public boolean runsHooksOutsideTransaction(Props flags) {
        return false;
    }

    @Override
    public boolean retypesInPlace() {
        return true;
    }

    @Override
    public boolean mergesSnapshots() {
        return true;
    }

    @Override
    public boolean enforces(String constraint, Props config) {
        return constraint.equals("not_null");
    }
}
