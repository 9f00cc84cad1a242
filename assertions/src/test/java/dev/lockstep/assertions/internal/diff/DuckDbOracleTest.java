package dev.lockstep.assertions.internal.diff;

class DuckDbOracleTest extends OracleContract {}
