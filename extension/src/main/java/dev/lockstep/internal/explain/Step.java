package dev.lockstep.internal.explain;

import dev.lockstep.internal.context.Located;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.dialect.Dialect;
import dev.lockstep.internal.materialize.RunFailure;
import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a model, with what it was given and what it left.
 *
 * @param batch from 1
 * @param rerun whether this is the batch's run repeated, with no new data
 * @param inputs by the scenario's name for each, as the run saw them
 * @param model the model as the project then had it
 * @param lineage its ancestors, parents first, and then itself
 * @param sql the compiled query, once for each microbatch; empty if the run failed before that
 * @param queried whether compiling asked the database something, as {@code run_query} does
 * @param increment what the query returned; for a run that is not incremental, the new table
 * @param fullRefreshSql the compiled query of a build from nothing; of a microbatch model, its last
 * @param fullRefresh what a build from nothing gives at this point; null if that fails
 */
public record Step(
        int batch,
        boolean rerun,
        LocalDateTime clock,
        Map<String, Kept> inputs,
        Node model,
        List<Node> lineage,
        boolean incremental,
        List<Located> sql,
        boolean queried,
        Kept increment,
        @Nullable RunFailure failure,
        Kept table,
        @Nullable Located fullRefreshSql,
        @Nullable Kept fullRefresh) {

    /** Such as {@code batch 2} or {@code the rerun of batch 2}. */
    public String label() {
        return (rerun ? "the rerun of batch " : "batch ") + batch;
    }

    /** The characters of one of the run's queries that the full refresh's query lacks. */
    public BitSet incrementalPart(Located compiled, Dialect dialect) {
        BitSet characters = new BitSet();
        if (incremental && fullRefreshSql != null) {
            Query query = new Query(compiled, dialect);
            BitSet own = query.without(new Query(fullRefreshSql, dialect));
            own.stream()
                    .forEach(at -> characters.set(
                            query.token(at).offset(),
                            own.get(at + 1)
                                    ? query.token(at + 1).offset()
                                    : query.token(at).offset()
                                            + query.token(at).text().length()));
        }
        return characters;
    }

    Stream<Kept> results() {
        return Stream.concat(Stream.of(table, increment), Stream.ofNullable(fullRefresh));
    }
}
