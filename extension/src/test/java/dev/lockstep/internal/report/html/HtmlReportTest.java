package dev.lockstep.internal.report.html;

import static dev.lockstep.internal.report.Samples.MARKUP;
import static dev.lockstep.internal.report.Samples.price;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.report.ReportEntry;
import dev.lockstep.internal.report.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    private static final String ONLY_NEW =
            " {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}";
    private static final String KEYED = "{{ config(materialized='incremental', unique_key='id') }} ";

    @TempDir
    Path folder;

    private static Document page(ReportEntry... entries) {
        return Jsoup.parse(Samples.page(entries));
    }

    private static List<String> lines(Element page, String rows) {
        return page.select(rows).stream()
                .map(row -> row.children().stream().map(Element::text).collect(Collectors.joining(" | ")))
                .toList();
    }

    @Test
    void followsALateRowFromArrivalToFullRefresh() {
        Document page = page(price("failing/late_delivery.yml"));

        assertThat(lines(page, ".timeline tr"))
                .containsExactly(
                        "product_id | batch 1 built from nothing | ✗ batch 2 “late delivery” incremental",
                        "table | arrived → | selected → | table | full refresh",
                        "4 | + inserted | ✗ not selected",
                        "price | 100004 | 444000 | no row | 100004 | 444000",
                        "updated_at | 2026-11-01 08:00:00 | 2026-11-01 20:00:00 | no row | 2026-11-01 08:00:00 | 2026-11-01 20:00:00",
                        "2 | + inserted price 222000 | · untouched | ✓ same");
        assertThat(page.select(".timeline mark").eachText()).containsExactly("100004", "2026-11-01 08:00:00");
        assertThat(lines(page, "[aria-label='Cell diff'] tbody tr"))
                .containsExactly(
                        "incremental | 4 | 100004 | 2026-11-01 08:00:00",
                        "full refresh | 4 | 444000 | 2026-11-01 20:00:00");
        assertThat(page.select(".why").text()).startsWith("late row: batch 2 brought product_id 4");
        assertThat(page.select(".blamed[data-line=6] ins").text())
                .startsWith("where updated_at > (select max(updated_at) from ")
                .endsWith(")");
        assertThat(page.select("ins")).hasSize(1);
        assertThat(page.select(".run .label").eachText())
                .contains("2 rows new in raw.raw_prices", "1 row new in raw.raw_prices");
    }

    @Test
    void countsChecksByModelWithFailuresFirst() {
        Document page = page(
                price("scenarios/guarded.yml"),
                price("scenarios/unguarded.yml"),
                price("failing/late_delivery.yml"),
                price("missing.yml"));

        assertThat(page.title()).isEqualTo("Lockstep test: 2 passed, 2 failed");
        assertThat(lines(page, ".overview tr").subList(0, 4))
                .map(line -> line.replaceAll("[ |]+$", ""))
                .satisfiesExactly(
                        head -> assertThat(head)
                                .startsWith(
                                        "model | noDuplicateKeys | matchesFullRefresh | idempotentUnderRerun | run"),
                        late -> assertThat(late)
                                .isEqualTo("latest_price | ✓ 1 passed | ✗ 1 failed | ✓ 1 passed | ✓ 1 passed"),
                        missing -> assertThat(missing).isEqualTo("(unreadable scenarios) |  |  |  | ! 1 could not run"),
                        known -> assertThat(known).startsWith("prices_unguarded | ✓ 1 passed | ◆ 1 known fault"));
        assertThat(page.select(".entry[open] > summary b").eachText())
                .containsExactly("failing/late_delivery.yml", "missing.yml");
        assertThat(page.select("#model-3 .fault").text()).isEqualTo("✗ written over by an older version");
        assertThat(page.select("#model-4 .timeline .wrong")).isEmpty();
        assertThat(page.select("#model-4 .timeline tbody")).hasSize(6);
    }

    @Test
    void showsADoubledRowAndTheRerunThatBreaksElsewhere() throws IOException {
        Document page =
                page(Samples.model(folder, "{{ config(materialized='incremental') }} select id from EVENTS", """
                  - insert: {raw.events: [{id: 1}]}
                  - insert: {raw.events: [{id: 2}]}
                """));

        assertThat(lines(page, ".body > .timeline .wrong tr"))
                .containsExactly("1 | + inserted | ✗ doubled", "rows | 1 | 1 | 2 | 1");
        assertThat(page.select(".body > details .timeline .broke").text()).startsWith("✗ the rerun of batch 1");
    }

    @Test
    void showsARunThatFails() throws IOException {
        Document page = page(Samples.model(
                folder, KEYED + "select id, case when id = 2 then error('no twos') end as x from EVENTS", """
                  - insert: {raw.events: [{id: 1}]}
                  - insert: {raw.events: [{id: 2}]}
                """));

        assertThat(page.select(".timeline .broke").text()).isEqualTo("✗ batch 2 the run failed");
        assertThat(page.select(".timeline td.refresh").text()).isEqualTo("failed");
        assertThat(page.select(".run[open] .why").text()).contains("no twos");
    }

    @Test
    void usersTextStaysText() throws IOException {
        ReportEntry entry = Samples.hostile(folder);
        Document page = Jsoup.parse(HtmlReport.of(MARKUP, List.of(entry)));

        assertThat(page.select("script, img, [onclick], [onerror], [src]")).isEmpty();
        assertThat(page.select("style")).hasSize(1);
        assertThat(page.select("h2").text()).isEqualTo(entry.model());
        assertThat(List.of(
                        "title",
                        "h1",
                        ".entry > summary b",
                        ".prose",
                        ".headline",
                        ".timeline .batch",
                        ".values .key",
                        "[aria-label='Cell diff'] th",
                        "ins"))
                .allSatisfy(
                        part -> assertThat(page.select(part).text()).as(part).contains(MARKUP));
        assertThat(List.of(".wrong .key", ".values td", "[aria-label='Cell diff'] td", ".run td"))
                .allSatisfy(
                        cell -> assertThat(page.select(cell).text()).as(cell).contains(MARKUP.substring(0, 55)));
        assertThat(page.select(".broke").text()).contains("\\u202e\\u0000");
    }

    @Test
    void capsLargeTablesAndGivesTheirTotals() throws IOException {
        String batches = """
                  - insert: {raw.events: [{id: 100000}]}
                  - sql: insert into {{ source('raw', 'events') }} select range from range(%d)
                """;
        Document some = page(Samples.model(folder, KEYED + "select id from EVENTS" + ONLY_NEW, batches.formatted(300)));
        Document many =
                page(Samples.model(folder, KEYED + "select id from EVENTS" + ONLY_NEW, batches.formatted(20_000)));

        assertThat(some.select(".timeline .wrong")).hasSize(20);
        assertThat(some.text())
                .contains(
                        "Shown: 21 of 301 keys. Of all, 300 went wrong.",
                        "300 rows new in raw.events",
                        "… and 290 more rows");
        assertThat(many.select(".timeline .wrong")).isNotEmpty();
        assertThat(many.text())
                .contains("20000 of 20001 rows", "Only ", "up to 20001 rows", "raw.events went from 1 to 20001 rows");
        assertThat(many.html().length()).isLessThan(60_000);
    }

    @Test
    void drawsEveryFailureAndSaysWhichPassesItLeavesOut() throws IOException {
        ReportEntry pass =
                Samples.model(folder, KEYED + "select id from EVENTS", "  - insert: {raw.events: [{id: 1}]}\n  - {}\n");
        List<ReportEntry> entries = new ArrayList<>(Collections.nCopies(HtmlReport.MOST_PASSES_DRAWN + 2, pass));
        entries.add(price("failing/late_delivery.yml"));
        Document page = Jsoup.parse(HtmlReport.of("test", entries));

        assertThat(page.select(".timeline")).hasSize(HtmlReport.MOST_PASSES_DRAWN + 1);
        assertThat(page.select(".note:contains(No timeline: only the first 100 passing)"))
                .hasSize(2);
    }
}
