package dev.lockstep.internal.report.html;

import dev.lockstep.internal.report.ReportEntry;
import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.Status;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Models down and checks across. */
final class Overview {
    private static final List<Sign> ORDER = List.of(
            Sign.of(Status.FAILED),
            Sign.of(Status.COULD_NOT_RUN),
            Sign.KNOWN,
            Sign.of(Status.PASSED),
            Sign.of(Status.SKIPPED));

    private Overview() {}

    static String anchor(int model) {
        return "model-" + (model + 1);
    }

    static void draw(Html html, Map<String, List<ReportEntry>> models) {
        List<String> checks = models.values().stream()
                .flatMap(List::stream)
                .flatMap(entry -> entry.outcomes().stream())
                .map(Outcome::check)
                .distinct()
                .toList();
        html.scroller("overview")
                .open("table aria-label=Overview")
                .open("thead")
                .open("tr")
                .element("th scope=col", "model");
        checks.forEach(check -> html.element("th scope=col", check));
        html.close().close().open("tbody");
        int number = 0;
        for (Map.Entry<String, List<ReportEntry>> model : models.entrySet()) {
            html.open("tr")
                    .open("th scope=row")
                    .element("a href=#" + anchor(number++), model.getKey())
                    .close();
            checks.forEach(check -> drawCounts(html, model.getValue(), check));
            html.close();
        }
        html.close().close().close();
    }

    /** An entry counts once, by the worst that it has of the check. */
    private static void drawCounts(Html html, List<ReportEntry> entries, String check) {
        List<Sign> signs = entries.stream()
                .flatMap(entry -> entry.outcomes().stream()
                        .filter(outcome -> outcome.check().equals(check))
                        .map(Sign::of)
                        .min(Comparator.comparing(ORDER::indexOf))
                        .stream())
                .toList();
        html.open("td");
        ORDER.stream()
                .filter(signs::contains)
                .forEach(sign -> sign.saying(Collections.frequency(signs, sign) + " " + sign.word())
                        .draw(html));
        html.close();
    }
}
