package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.OnPostgres;

@OnPostgres
class PostgresOracleTest extends OracleContract {}
