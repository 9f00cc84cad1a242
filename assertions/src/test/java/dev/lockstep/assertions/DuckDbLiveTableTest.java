package dev.lockstep.assertions;

class DuckDbLiveTableTest extends LiveTableContract {}
