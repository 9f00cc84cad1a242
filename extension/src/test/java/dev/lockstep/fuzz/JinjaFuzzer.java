package dev.lockstep.fuzz;

import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.jinja.Template;
import dev.lockstep.internal.jinja.TestGlobals;
import java.nio.charset.StandardCharsets;

/** A Jazzer target: whatever the template, only our own errors may come out. The recorded templates make good seeds. */
public final class JinjaFuzzer {
    private JinjaFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        try {
            Template template = Template.parseWithMacros(new String(input, StandardCharsets.UTF_8), TestGlobals.MODEL);
            template.renderWithLines(TestGlobals.PLAIN).placeOfLine(2);
            Py.toJava(template.evaluate(TestGlobals.PLAIN));
        } catch (JinjaException expected) {
            if (expected.reason().startsWith("the template needs more memory")) {
                throw new AssertionError("the limits let the heap fill up", expected);
            }
        }
    }
}
