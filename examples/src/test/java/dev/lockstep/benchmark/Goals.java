package dev.lockstep.benchmark;

import dev.lockstep.assertions.internal.text.TextTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** The table of goals, each a bound on the ratio of two measurements. */
final class Goals {
    private final List<List<String>> rows = new ArrayList<>();

    void atMost(double bound, String what, double measured, double against, String unit) {
        add(what, measured, against, unit, "at most " + bound, measured / against <= bound);
    }

    void atLeast(double bound, String what, double measured, double against, String unit) {
        add(what, measured, against, unit, "at least " + bound, measured / against >= bound);
    }

    private void add(String what, double measured, double against, String unit, String goal, boolean met) {
        rows.add(List.of(
                what,
                figure(measured) + " / " + figure(against) + " " + unit,
                figure(measured / against),
                goal,
                met ? "met" : "NOT MET"));
    }

    void print() {
        if (!rows.isEmpty()) {
            printTable(List.of("what", "measured", "ratio", "goal", "result"), rows);
        }
    }

    static void printTable(List<String> header, List<List<String>> rows) {
        System.out.println("\n" + TextTable.format(header, rows));
    }

    /** Three significant digits. */
    static String figure(double value) {
        return new BigDecimal(value, new MathContext(3)).toPlainString();
    }
}
