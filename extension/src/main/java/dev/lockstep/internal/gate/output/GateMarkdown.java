package dev.lockstep.internal.gate.output;

import dev.lockstep.internal.gate.GateResult;
import dev.lockstep.internal.gate.ModelResult;
import dev.lockstep.internal.verify.Status;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The results for a pull request or a job summary. Whatever users wrote stands in code spans and code blocks. */
public final class GateMarkdown {
    /** A comment on GitHub holds 65,536 characters. */
    private static final int LONGEST = 60_000;

    private static final int LONGEST_BLOCK = 8_000;
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private GateMarkdown() {}

    public static String of(GateResult result) {
        StringBuilder page =
                new StringBuilder("## Lockstep: " + result.passed() + " passed, " + result.failed() + " failed\n\n");
        page.append(result.models().isEmpty() ? "No incremental model to check" : "Checked")
                .append(" against ")
                .append(span(result.base()))
                .append(".\n");
        if (!result.removed().isEmpty()) {
            page.append("\nRemoved: ")
                    .append(span(String.join(", ", result.removed())))
                    .append("\n");
        }
        List<ModelResult> worstFirst = result.models().stream()
                .sorted(Comparator.comparing(model -> !model.status().isBad()))
                .toList();
        for (int i = 0; i < worstFirst.size(); i++) {
            String section = section(worstFirst.get(i));
            if (page.length() + section.length() > LONGEST) {
                return page + "\nThe log has the other " + (worstFirst.size() - i) + ".\n";
            }
            page.append(section);
        }
        return page.toString();
    }

    private static String section(ModelResult model) {
        StringBuilder section = new StringBuilder("\n### " + word(model.status()) + " " + span(model.model()) + "\n\n");
        section.append("Chosen: ").append(span(model.why())).append("\n\n");
        for (ModelResult.Item item : model.items()) {
            section.append("- **")
                    .append(word(item.status()))
                    .append("** ")
                    .append(span(item.headline()))
                    .append("\n");
        }
        for (ModelResult.Item item : model.items()) {
            if (!item.details().isEmpty() && section.length() < LONGEST / 2) {
                section.append("\n").append(block(item.text()));
            }
        }
        return section.toString();
    }

    private static String word(Status status) {
        return switch (status) {
            case PASSED -> "PASS";
            case FAILED -> "FAIL";
            case SKIPPED -> "NOTE";
            case COULD_NOT_RUN -> "ERROR";
        };
    }

    private static String span(String text) {
        String fence = fence(text, 1);
        return fence + " " + text.replaceAll("\\R", " ") + " " + fence;
    }

    private static String block(String text) {
        String shown = text.length() > LONGEST_BLOCK
                ? text.substring(0, text.lastIndexOf('\n', LONGEST_BLOCK) + 1) + "..."
                : text;
        String fence = fence(shown, 3);
        return fence + "text\n" + shown + "\n" + fence + "\n";
    }

    private static String fence(String text, int least) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        return "`".repeat(Math.max(least, longest + 1));
    }
}
