package dev.lockstep.internal.explore.promise;

import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.sql.SqlLexer;
import dev.lockstep.internal.sql.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the column that an input's loader stamps. */
public final class LoadTimes {
    /** The names that loaders give it, without the underscores that some put first. */
    private static final List<String> USUAL = List.of(
            "loaded_at",
            "ingested_at",
            "fivetran_synced",
            "airbyte_extracted_at",
            "airbyte_emitted_at",
            "sdc_batched_at",
            "sdc_received_at",
            "etl_loaded_at",
            "inserted_timestamp",
            "load_tstamp",
            "synced_at",
            "extracted_at",
            "imported_at",
            "ingestion_time",
            "ingestion_timestamp",
            "ingest_ts",
            "ingested_ts",
            "load_timestamp",
            "load_time",
            "load_ts",
            "loaded_ts",
            "load_datetime",
            "load_date",
            "partitiontime");

    private LoadTimes() {}

    /** The names in {@code loaded_at_field}, which may be an expression; empty if there is none. */
    public static List<String> declared(Node node) {
        String field = node.config().text("loaded_at_field", "");
        List<Token> tokens = SqlLexer.tokens(field).stream()
                .filter(token -> !token.isBlank())
                .toList();
        return IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).isName()
                        && (i + 1 == tokens.size() || !tokens.get(i + 1).is("(")))
                .mapToObj(i -> tokens.get(i).name())
                .toList();
    }

    static Optional<Field> usual(List<Field> fields) {
        return USUAL.stream()
                .flatMap(name -> fields.stream()
                        .filter(field -> field.isTime()
                                && field.name().replaceFirst("^_+", "").equalsIgnoreCase(name)))
                .findFirst();
    }
}
