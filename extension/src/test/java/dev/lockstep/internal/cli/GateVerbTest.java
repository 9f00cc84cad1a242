package dev.lockstep.internal.cli;

import static dev.lockstep.internal.gate.Repository.GUARD;
import static dev.lockstep.internal.gate.Repository.MODEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockstep.internal.gate.Repository;
import dev.lockstep.internal.yaml.Props;
import dev.lockstep.internal.yaml.YamlFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateVerbTest {
    private Repository shop;

    @BeforeEach
    void writeTheProject(@TempDir Path root) {
        shop = Repository.ofPrices(root, "dbt");
    }

    private Invoked gate(String... flags) {
        return Invoked.lockstep(Stream.concat(
                        Stream.of(
                                "gate",
                                "--base",
                                "main",
                                "--budget",
                                "3",
                                "--project-dir",
                                shop.project().toString()),
                        Stream.of(flags))
                .toArray(String[]::new));
    }

    @Test
    void withNothingTouchedItPasses() {
        shop.commit().write("../README.md", "Hello");

        Invoked run = gate();

        assertThat(run.out()).endsWith("touches no incremental model.\n0 passed, 0 failed\n");
        assertThat(run.status()).isZero();
    }

    @Test
    void aFlagAcknowledgesAFullRefresh() {
        shop.commit().edit(MODEL, "newest.*", "newest.*, 1 as one");

        assertThat(gate().out()).contains("FAIL prices: needs --full-refresh").endsWith("0 passed, 1 failed\n");
        assertThat(gate("--acknowledge-full-refresh", "prices").out())
                .contains("PASS prices: needs --full-refresh (acknowledged)");
        assertThat(gate("--acknowledge-full-refresh", "prizes").err()).contains("'prices'");
    }

    @Test
    void theReportDrawsWhatTheChangeBreaks(@TempDir Path out) throws Exception {
        shop.commit().edit(MODEL, GUARD, "").edit(MODEL, "newest.*", "newest.*, 1 as one");

        Invoked.lockstep(
                "gate",
                "--base=main",
                "--budget=30",
                "--project-dir=" + shop.project(),
                "--report=" + out.resolve("gate.html"),
                "--keep-db=" + out);

        Document page = Jsoup.parse(out.resolve("gate.html").toFile());
        assertThat(page.select(".entry:has(> summary:contains(scenarios/late.yml)) .fault")
                        .text())
                .contains("older version");
        assertThat(page.select(".entry:has(> summary:contains(new finding)) .timeline .fault"))
                .isNotEmpty();
        assertThat(page.select(".entry:has(> summary:contains(needs --full-refresh)) .why")
                        .text())
                .contains("one", "chosen: ");
        assertThat(out.resolve("scenarios_late.duckdb")).isNotEmptyFile();
    }

    @Test
    void aShardTakesItsShare() {
        shop.commit().edit(MODEL, GUARD, "");

        assertThat(gate("--shard", "2/2").out()).endsWith("shard 2/2 has 0.\n0 passed, 0 failed\n");
        assertThat(gate("--shard", "3/2"))
                .matches(run -> run.status() == 2 && run.err().contains("I from 1 to N"));
    }

    @Test
    void anUpgradedPackageIsCheckedAgainstTheBasesPackages() {
        shop.write("packages.yml", "packages: [{package: acme/tools, version: 1.0.0}]\n")
                .edit(MODEL, "newest.*", "newest.*, {{ tools.unit() }} as unit")
                .commit()
                .edit("packages.yml", "1.0.0", "2.0.0");
        Map.of("../old", "1", "dbt_packages", "2")
                .forEach((folder, unit) -> shop.write(folder + "/tools/dbt_project.yml", "name: tools\n")
                        .write(folder + "/tools/macros/unit.sql", "{% macro unit() %}" + unit + "{% endmacro %}"));

        assertThat(gate()).matches(run -> run.status() == 2 && run.out().contains("--base-packages"));
        assertThat(gate("--base-packages", shop.root().resolve("old").toString())
                        .out())
                .contains("FAIL prices: needs --full-refresh");
    }

    @Test
    void valuesStayTextInEveryOutput(@TempDir Path out) throws Exception {
        String value = "```<b>100% ##[error]x";
        shop.edit(MODEL, "newest.*", "newest.*, 'a' as label")
                .edit("scenarios/late.yml", "model: prices", "model: prices\nkey: [label, product_id]")
                .commit()
                .edit(MODEL, "'a' as", "'::error::" + value + "' as")
                .edit(MODEL, GUARD, "");

        Invoked run = gate(
                "--github-annotations",
                "--markdown=" + out.resolve("gate.md"),
                "--json=" + out.resolve("gate.json"),
                "--junit-xml=" + out.resolve("gate.xml"));

        assertThat(run.status()).isEqualTo(1);
        Map<Boolean, List<String>> lines = run.out()
                .lines()
                .collect(Collectors.partitioningBy(line -> line.strip().startsWith("::")));
        assertThat(lines.get(true))
                .allMatch(line ->
                        line.matches("::error file=dbt/models/prices.sql,line=\\d+,title=Lockstep%3A prices::.*"))
                .anyMatch(line -> line.contains("100%25") && line.contains("%0A"));
        assertThat(lines.get(false))
                .noneMatch(line -> line.contains("##["))
                .anyMatch(line -> line.strip().startsWith("\\x3a:error::"));
        assertThat(Files.readString(out.resolve("gate.md")).replaceAll("(?s)\n````text\n.*?\n````\n", ""))
                .startsWith("## Lockstep: 0 passed, 1 failed")
                .doesNotContain("<b>");
        assertThat(DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .parse(out.resolve("gate.xml").toFile())
                        .getElementsByTagName("failure")
                        .item(0)
                        .getTextContent())
                .contains(value);
        Props deploy = Props.of(YamlFile.values(Files.readString(out.resolve("gate.json")), ""))
                .children("models")
                .get(0)
                .child("deploy");
        assertThat(deploy.text("verdict")).isEqualTo("needs_full_refresh");
        assertThat(deploy.text("details")).contains(value);
    }
}
