package dev.lockstep.internal.report.html;

import static dev.lockstep.internal.report.Samples.price;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.report.ReportEntry;
import dev.lockstep.internal.report.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Leaves its pages and screenshots in target/browser. docs/report.png is a copy of price.png there. */
@Tag("browser")
@Execution(ExecutionMode.SAME_THREAD)
class BrowserTest {
    private static final Path OUTPUT = Path.of("target/browser");
    private static final String LEAST_CONTRAST = """
            (() => {
              document.querySelectorAll('details').forEach(each => each.open = true);
              const light = colour => {
                const [r, g, b] = colour.match(/[\\d.]+/g).map(c => c / 255)
                    .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
                return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
              };
              const ground = element => {
                const colour = getComputedStyle(element).backgroundColor;
                return colour.startsWith('rgba') ? ground(element.parentElement) : colour;
              };
              return Math.min(...[...document.querySelectorAll('body *')].map(element => {
                const ratio = light(getComputedStyle(element).color) / light(ground(element));
                return Math.max(ratio, 1 / ratio);
              }));
            })()
            """;

    private static Chromium chromium;
    private static Path prices;

    @BeforeAll
    static void start(@TempDir Path profile) throws Exception {
        prices = write(
                "prices",
                Samples.page(
                        price("failing/late_delivery.yml"),
                        price("scenarios/unguarded.yml"),
                        price("scenarios/guarded.yml")));
        chromium = new Chromium(profile);
    }

    @AfterAll
    static void stop() {
        if (chromium != null) {
            chromium.close();
        }
    }

    private static Path write(String name, String page) throws IOException {
        return Files.writeString(Files.createDirectories(OUTPUT).resolve(name + ".html"), page)
                .toAbsolutePath();
    }

    private static String text(String script) throws Exception {
        return chromium.evaluate(script).asText();
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void isLegibleAndLoadsNothingElse(String scheme) throws Exception {
        chromium.open(prices, 1200, scheme);

        assertThat(text("getComputedStyle(document.body).backgroundColor"))
                .isEqualTo(scheme.equals("dark") ? "rgb(18, 22, 26)" : "rgb(246, 247, 248)");
        assertThat(chromium.evaluate(LEAST_CONTRAST).asDouble()).isGreaterThanOrEqualTo(4.5);
        assertThat(chromium.events("Network.requestWillBeSent", "/request/url"))
                .containsExactly(prices.toUri().toString());
        assertThat(chromium.events("Log.entryAdded", "/entry/text")).isEmpty();
        chromium.screenshot(OUTPUT.resolve(scheme + ".png"));
    }

    @Test
    void marksFaultsWithoutColour() throws Exception {
        chromium.open(write("price", Samples.page(price("failing/late_delivery.yml"))), 1100, "light");
        chromium.screenshot(OUTPUT.resolve("price.png"));
        chromium.call("Emulation.setEmulatedVisionDeficiency", Map.of("type", "achromatopsia"));
        chromium.screenshot(OUTPUT.resolve("grey.png"));
        chromium.call("Emulation.setEmulatedVisionDeficiency", Map.of("type", "none"));

        assertThat(text("document.querySelector('.fault').innerText")).isEqualTo("✗ not selected");
        assertThat(text("getComputedStyle(document.querySelector('.timeline mark')).outlineStyle"))
                .isEqualTo("solid");
        assertThat(text("getComputedStyle(document.querySelector('ins')).textDecorationLine"))
                .isEqualTo("underline");
    }

    @Test
    void aNarrowWindowShowsTheKeyAndTheWrongValue() throws Exception {
        chromium.open(prices, 420, "light");
        chromium.screenshot(OUTPUT.resolve("narrow.png"));

        assertThat(chromium.evaluate("document.documentElement.scrollWidth").asInt())
                .isEqualTo(420);
        for (String part : List.of(".wrong .key", ".fault .sign", ".timeline mark", ".wrong .refresh")) {
            assertThat(text("""
                    (part => {
                      scrollBy(0, part.getBoundingClientRect().top - 300);
                      const box = part.getBoundingClientRect();
                      return part.contains(document.elementFromPoint(box.left + 2, box.top + 4));
                    })(document.querySelector('%s'))
                    """.formatted(part))).as("%s is uncovered", part).isEqualTo("true");
        }
    }

    @Test
    void theKeyboardReachesAScenarioAndOpensIt() throws Exception {
        chromium.open(prices, 1200, "light");
        for (int presses = 0;
                presses < 10 && !text("document.activeElement.hash").equals("#model-2");
                presses++) {
            chromium.press("Tab", 9, "");
        }
        chromium.press("Enter", 13, "\r");
        chromium.press("Tab", 9, "");
        String visible = "document.querySelector('#model-2 .timeline').checkVisibility()";

        assertThat(text(visible)).isEqualTo("false");
        chromium.press("Enter", 13, "\r");
        assertThat(text(visible)).isEqualTo("true");
    }

    @Test
    void usersTextIsShownAndNeverRun(@TempDir Path folder) throws Exception {
        chromium.open(write("hostile", Samples.page(Samples.hostile(folder))), 1200, "light");
        chromium.screenshot(OUTPUT.resolve("hostile.png"));

        assertThat(text("document.querySelectorAll('script, img, [onclick]').length"))
                .isEqualTo("0");
        assertThat(text("document.querySelector('ins').innerText")).contains(Samples.MARKUP);
        assertThat(chromium.events("Log.entryAdded", "/entry/text")).isEmpty();
    }

    @Test
    void thePolicyWouldStopAScriptAndAFile() throws Exception {
        String added = "<script>document.title = 'ran'</script><img src=grey.png></body>";
        chromium.open(write("tampered", Files.readString(prices).replace("</body>", added)), 1200, "light");

        assertThat(text("document.title")).startsWith("Lockstep");
        assertThat(chromium.events("Log.entryAdded", "/entry/text"))
                .hasSize(2)
                .allMatch(line -> line.contains("Content Security Policy"));
    }

    @Test
    void aThousandScenariosOpenWithTenLaidOut() throws Exception {
        List<ReportEntry> entries = new ArrayList<>(Collections.nCopies(50, price("failing/late_delivery.yml")));
        entries.addAll(Collections.nCopies(950, price("scenarios/guarded.yml")));
        chromium.open(write("thousand", HtmlReport.of("test", entries)), 1200, "light");

        assertThat(text("document.querySelectorAll('.entry').length")).isEqualTo("1000");
        assertThat(text("[...document.querySelectorAll('.timeline')].filter(each => each.checkVisibility()).length"))
                .isEqualTo("10");
    }
}
