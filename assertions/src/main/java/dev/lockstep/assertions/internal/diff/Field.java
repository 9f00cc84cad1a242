package dev.lockstep.assertions.internal.diff;

import dev.lockstep.assertions.internal.text.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A column that both sides have, and the names that its parts go by in the diff's SQL. */
record Field(int position, Column actual, Column expected, Form actualForm, Form expectedForm, double tolerance) {

    static Field of(Dialect dialect, int position, Column actual, Column expected, @Nullable Double tolerance) {
        return new Field(
                position,
                actual,
                expected,
                dialect.form(Sql.name(actual.name()), actual.type(), expected.type(), tolerance != null),
                dialect.form(Sql.name(expected.name()), expected.type(), actual.type(), tolerance != null),
                tolerance == null ? 0 : tolerance);
    }

    String name() {
        return actual.name();
    }

    List<String> exact() {
        return IntStream.range(0, actualForm.exact().size())
                .mapToObj(part -> "e" + position + "_" + part)
                .toList();
    }

    boolean isMeasured() {
        return actualForm.measure() != null;
    }

    String measure() {
        return "m" + position;
    }

    Form.Kind kind() {
        return Objects.requireNonNull(actualForm.measure()).kind();
    }

    boolean carriesText() {
        return actualForm.text() == null;
    }

    String carriedText() {
        return "t" + position;
    }

    /** All that tells one value from another. */
    List<String> parts() {
        List<String> parts = new ArrayList<>(exact());
        if (isMeasured()) {
            parts.add(measure());
        }
        return parts;
    }

    /** The cell's text, in a query over the parts. */
    String text() {
        var text = actualForm.text();
        return text == null ? carriedText() : text.apply(parts().get(0));
    }

    /** The select list that makes the parts out of one side's column. */
    List<String> selectParts(Form form) {
        List<String> values = new ArrayList<>(form.exact());
        if (form.measure() != null) {
            values.add(form.measure().sql());
        }
        List<String> names = parts();
        return IntStream.range(0, values.size())
                .mapToObj(i -> values.get(i) + " as " + names.get(i))
                .toList();
    }
}
