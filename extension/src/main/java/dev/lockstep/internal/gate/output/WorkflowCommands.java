package dev.lockstep.internal.gate.output;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.gate.GateResult;
import dev.lockstep.internal.gate.ModelResult;
import dev.lockstep.internal.verify.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The lines by which a program talks to a GitHub Actions runner. */
public final class WorkflowCommands {
    private static final Pattern AT_START = Pattern.compile("(?m)^(\\h*+):(?=:)");
    private static final Pattern ANYWHERE = Pattern.compile("#(?=#(?:vso)?\\[)");

    private WorkflowCommands() {}

    /** The text, with an escape wherever a runner would read a command. */
    public static String inert(String text) {
        return ANYWHERE.matcher(AT_START.matcher(text).replaceAll("$1\\\\x3a")).replaceAll("\\\\x23");
    }

    /** An error for what blocks, and a warning for what is only listed. */
    public static List<String> annotations(GateResult result) {
        List<String> lines = new ArrayList<>();
        for (ModelResult model : result.models()) {
            for (ModelResult.Item item : model.items()) {
                if (item.status() != Status.PASSED) {
                    Place place = result.inRepository(item.place());
                    lines.add("::" + (item.status().isBad() ? "error" : "warning")
                            + " file=" + property(place.file())
                            + ",line=" + Math.max(1, place.line())
                            + ",title=" + property("Lockstep: " + model.model())
                            + "::" + data(item.text()));
                }
            }
        }
        return lines;
    }

    private static String data(String text) {
        return text.replace("%", "%25")
                .replace("\r", "%0D")
                .replace("\n", "%0A")
                .replaceAll("[\\p{Cc}\\u2028\\u2029]", " ");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
