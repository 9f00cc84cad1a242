package dev.lockstep.assertions;

@OnPostgres
class PostgresLiveTableTest extends LiveTableContract {}
