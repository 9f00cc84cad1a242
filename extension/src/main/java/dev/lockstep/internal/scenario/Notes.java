package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.check.Allowances;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Says what a comparison overlooked, so that a failure can be read without the test beside it. */
final class Notes {
    private Notes() {}

    static List<String> of(Allowances allowances, List<String> auditColumns) {
        List<String> notes = new ArrayList<>();
        if (!auditColumns.isEmpty()) {
            notes.add("Left out as audit columns (the run's clock or id): " + String.join(", ", auditColumns));
        }
        if (!allowances.ignoredColumns().isEmpty()) {
            notes.add("Ignored columns: " + String.join(", ", allowances.ignoredColumns()));
        }
        allowances
                .tolerances()
                .forEach((column, tolerance) -> notes.add("Tolerance"
                        + (column.equals(Allowances.EVERY_NUMBER) ? "" : " for " + column) + ": "
                        + BigDecimal.valueOf(tolerance).stripTrailingZeros().toPlainString()));
        if (allowances.rowFilter() != null) {
            notes.add("Only rows where " + allowances.rowFilter());
        }
        return notes;
    }
}
