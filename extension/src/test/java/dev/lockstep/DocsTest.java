package dev.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockstep.internal.cli.Main;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Keeps the code blocks of README.md and docs/ equal to their sources. A comment on the line above a block names it:
 *
 * <ul>
 *   <li>{@code <!-- snippet: examples/prices/models/latest_price.sql -->}: that file.
 *   <li>{@code <!-- snippet: examples/.../PricesTest.java#sound -->}: the lines between the comments {@code region
 *       sound} and {@code endregion} in it, less their common indentation.
 *   <li>{@code <!-- output: test examples/prices/scenarios -->}: what the command line prints, run at the top of the
 *       repository. Arguments are separated by spaces.
 * </ul>
 *
 * {@code -Dlockstep.updateDocs=true} rewrites the blocks.
 */
class DocsTest {
    private static final Path TOP = Path.of("..");
    private static final Pattern MARK = Pattern.compile("(?m)^<!-- (snippet|output): ");
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^(<!-- (snippet|output): ([^\n]+) -->\n```\\w*\n)(.*?)^```$");

    @TestFactory
    Stream<DynamicTest> blocksEqualTheirSources() throws IOException {
        try (Stream<Path> docs = Files.list(TOP.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(TOP.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .sorted()
                    .toList()
                    .stream()
                    .map(page -> dynamicTest(TOP.relativize(page).toString(), () -> check(page)));
        }
    }

    private static void check(Path page) throws IOException, InterruptedException {
        String text = read(page);
        assertThat(BLOCK.matcher(text).results().count())
                .as("each comment stands right above a code block")
                .isEqualTo(MARK.matcher(text).results().count());
        StringBuilder fresh = new StringBuilder();
        Matcher block = BLOCK.matcher(text);
        while (block.find()) {
            String source = block.group(2).equals("snippet") ? snippet(block.group(3)) : output(block.group(3));
            block.appendReplacement(fresh, Matcher.quoteReplacement(block.group(1) + source.stripTrailing() + "\n```"));
        }
        block.appendTail(fresh);
        if (Boolean.getBoolean("lockstep.updateDocs")) {
            Files.writeString(page, fresh);
        }
        assertThat(read(page))
                .as("%s has drifted; run this test with -Dlockstep.updateDocs=true", page)
                .isEqualTo(fresh.toString());
    }

    private static String snippet(String reference) throws IOException {
        String[] fileAndRegion = reference.split("#", 2);
        String text = read(TOP.resolve(fileAndRegion[0]));
        if (fileAndRegion.length == 1) {
            return text;
        }
        Matcher region = Pattern.compile(
                        "(?s)\\bregion " + Pattern.quote(fileAndRegion[1]) + "\n(.*?)\n[^\n]*\\bendregion")
                .matcher(text);
        assertThat(region.find()).as("%s exists", reference).isTrue();
        return region.group(1).stripTrailing().stripIndent();
    }

    private static String output(String arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" +")));
        Process process = new ProcessBuilder(command)
                .directory(TOP.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed.replace("\r\n", "\n");
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
