package dev.lockstep.internal.explore.history;

import dev.lockstep.internal.explore.promise.Field;
import dev.lockstep.internal.explore.promise.Hazard;
import dev.lockstep.internal.explore.promise.InputTable;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A history that mixes the hazards by chance. Each draws its own odds, so that some are tame and some wild. */
final class RandomHistory {
    private static final List<Duration> USUAL_LENGTHS = List.of(
            Duration.ZERO,
            Duration.ofHours(1),
            Duration.ofHours(13),
            Duration.ofDays(1),
            Duration.ofDays(8),
            Duration.ofDays(45));

    private final Stock stock;
    private final Random random;
    private final Draft draft;
    private final double oddsOfValue;
    private final double oddsOfTime;
    private final List<LocalDateTime> seen = new ArrayList<>();

    private RandomHistory(Stock stock, Random random) {
        this.stock = stock;
        this.random = random;
        this.draft = new Draft(stock, start(stock, random));
        this.oddsOfValue = pick(List.of(0.05, 0.2, 0.5));
        this.oddsOfTime = pick(List.of(0.0, 0.4, 0.8));
    }

    static History of(Stock stock, Random random) {
        return new RandomHistory(stock, random).write();
    }

    /** Days and months end at some of them. */
    private static LocalDateTime start(Stock stock, Random random) {
        LocalDateTime usual = stock.baseline().start();
        LocalDateTime midnight = usual.toLocalDate().plusDays(1).atStartOfDay();
        List<LocalDateTime> starts = Stream.of(
                        usual,
                        usual.plusMinutes(random.nextInt(60)),
                        usual.plusHours(random.nextInt(24)),
                        midnight,
                        midnight.minusMinutes(30),
                        midnight.withDayOfMonth(1).plusMonths(1).minusMinutes(30))
                .filter(start -> start.isBefore(usual.plus(stock.timing().reach())))
                .toList();
        return starts.get(random.nextInt(starts.size()));
    }

    private History write() {
        List<InputTable> tables = stock.promises().read();
        int steps = stock.timing().windows() > 0 ? 2 + random.nextInt(2) : pick(List.of(2, 3, 3, 3, 4, 5));
        for (int step = 0; step < steps; step++) {
            if (step > 0) {
                draft.run(length());
            }
            if (chance(0.25)) {
                draft.loadedAt(draft.now().minus(length()));
            } else if (step > 0
                    && chance(0.3)
                    && tables.stream().anyMatch(table -> table.hazards().contains(Hazard.SPLIT_LOADS))) {
                draft.split();
            }
            seen.add(draft.load());
            if (chance(step == 0 ? 0.6 : 0.2)) {
                draft.all(1 + random.nextInt(2));
            }
            for (int changes = random.nextInt(3 + tables.size()); changes > 0; changes--) {
                change(pick(tables));
            }
        }
        return draft.history();
    }

    private void change(InputTable table) {
        List<Row> stored = draft.stored(table);
        if (stored.isEmpty() || chance(0.4)) {
            draft.insert(mutated(draft.row(table, 1 + random.nextInt(3), 1 + random.nextInt(3))));
        } else if (table.hazards().contains(Hazard.DELETES) && chance(0.35)) {
            draft.delete(pick(stored));
        } else if (table.isUpdatable() && chance(0.7)) {
            draft.update(pick(stored), this::successor);
        } else {
            draft.insert(chance(0.15) ? pick(stored) : successor(pick(stored)));
        }
    }

    private Row successor(Row row) {
        Row next = mutated(chance(0.5) ? row.mapTimes(time -> draft.load()) : row);
        List<Field> fields = row.table().data();
        return fields.isEmpty() ? next : edited(next, pick(fields));
    }

    private Row mutated(Row row) {
        Row next = row;
        for (Field field : row.table().data()) {
            next = chance(field.isTime() ? oddsOfTime : oddsOfValue) ? edited(next, field) : next;
        }
        return next;
    }

    private Row edited(Row row, Field field) {
        if (field.isTime()) {
            return row.with(field, !field.notNull() && chance(0.15) ? null : time(row.table()));
        }
        List<@Nullable String> values = stock.palette().all(row.table(), field);
        return values.isEmpty() ? row : row.with(field, values.get(random.nextInt(values.size())));
    }

    /** Some length before a time that the model may take as its cutoff. */
    private LocalDateTime time(InputTable table) {
        LocalDateTime anchor = chance(0.5) ? pick(seen) : chance(0.5) ? draft.load() : draft.now();
        if (chance(0.2)) {
            anchor = anchor.truncatedTo(ChronoUnit.DAYS);
        }
        boolean ahead = table.hazards().contains(Hazard.FUTURE_ROWS) && chance(0.3);
        LocalDateTime time = anchor.minus(ahead ? length().negated() : length());
        seen.add(time);
        return time;
    }

    private Duration length() {
        List<Duration> named = stock.timing().lengths();
        Duration length = pick(named.isEmpty() || chance(0.5) ? USUAL_LENGTHS : named);
        return length.plusSeconds(pick(List.of(0, 0, 1, -1)));
    }

    private boolean chance(double odds) {
        return random.nextDouble() < odds;
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
