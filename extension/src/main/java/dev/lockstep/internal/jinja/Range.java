package dev.lockstep.internal.jinja;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.AbstractList;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Python's range. */
final class Range extends AbstractList<Object> implements RandomAccess {
    private final long start;
    private final long stop;
    private final long step;
    private final int size;

    Range(long start, long stop, long step) {
        if (step == 0) {
            throw new JinjaException("the step of a range cannot be zero.");
        }
        BigDecimal span = BigDecimal.valueOf(stop).subtract(BigDecimal.valueOf(start));
        double count =
                span.divide(BigDecimal.valueOf(step), 0, RoundingMode.CEILING).doubleValue();
        if (count > Limits.LONGEST_RANGE) {
            throw JinjaException.limit("a range may have at most " + Limits.LONGEST_RANGE + " elements.");
        }
        this.start = start;
        this.stop = stop;
        this.step = step;
        this.size = (int) Math.max(count, 0);
    }

    @Nullable
    Object field(String name) {
        return Map.of("start", start, "stop", stop, "step", step).get(name);
    }

    Range slice(long from, long to, long by) {
        return new Range(start + from * step, start + to * step, step * by);
    }

    @Override
    public Object get(int index) {
        return start + Objects.checkIndex(index, size) * step;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String toString() {
        return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
    }
}
