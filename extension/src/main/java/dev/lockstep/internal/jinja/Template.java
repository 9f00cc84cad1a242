package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.tree.Node;
import dev.lockstep.assertions.internal.text.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A parsed template. It is immutable, and threads may share it. */
public final class Template {
    private final String source;
    private final Place start;
    private final List<Node> body;
    private final List<MacroFile.Block> macros;

    private Template(String source, Place start, List<MacroFile.Block> macros) {
        this.source = source;
        this.start = start;
        this.body = hasJinja(source) ? Tree.parse(source, start) : List.of();
        this.macros = macros;
    }

    /** Loads Jinjava's several hundred classes in the background. */
    public static void warmUp() {
        Thread loader = new Thread(() -> parse("{{ 0 }}", Place.of("")).render(name -> null), "lockstep-jinja");
        loader.setDaemon(true);
        loader.start();
    }

    /** As in a dbt model, a macro that the source itself defines cannot be called by its name. */
    public static Template parse(String source, Place start) {
        return new Template(source, start, List.of());
    }

    /** Like {@link #parse}, but the source's top-level macros act as macros of the project. */
    public static Template parseWithMacros(String source, Place start) {
        List<MacroFile.Block> blocks = new ArrayList<>(MacroFile.scan(source, start));
        blocks.removeIf(block -> !block.kind().equals("macro"));
        return new Template(source, start, blocks);
    }

    /** Whether dbt would hand the text to Jinja. Other text renders as itself. */
    public static boolean hasJinja(String text) {
        for (int i = 1; i < text.length(); i++) {
            char before = text.charAt(i - 1);
            char here = text.charAt(i);
            if ((before == '{' && "{%#".indexOf(here) >= 0) || (here == '}' && "}%#".indexOf(before) >= 0)) {
                return true;
            }
        }
        return false;
    }

    public String render(Globals globals) {
        return body.isEmpty() && !hasJinja(source)
                ? source
                : run(globals, new Output()).text();
    }

    public Rendered renderWithLines(Globals globals) {
        if (body.isEmpty() && !hasJinja(source)) {
            Rendered.Recorder plain = new Rendered.Recorder();
            plain.literal(source, start.lineOfText(1));
            return new Rendered(plain, start);
        }
        return new Rendered(run(globals, new Rendered.Recorder()), start);
    }

    /** dbt's native rendering, as for values in YAML: a lone expression keeps its type. */
    public Object evaluate(Globals globals) {
        if (body.isEmpty()) {
            return hasJinja(source) ? "" : Lexer.normalize(source);
        }
        return located(() -> run(globals, new NativeOutput()).value());
    }

    private <T extends Output> T run(Globals globals, T output) {
        return located(() -> {
            new Interpreter(withMacros(globals), globals.forgivesUndefined(), output).runTemplate(body);
            return output;
        });
    }

    private <T> T located(Supplier<T> action) {
        try {
            return Limits.within(action);
        } catch (JinjaException e) {
            throw e.at(start);
        }
    }

    private Globals withMacros(Globals outer) {
        if (macros.isEmpty()) {
            return outer;
        }
        return new Globals() {
            @Override
            public @Nullable Object lookup(String name) {
                for (MacroFile.Block macro : macros) {
                    if (macro.name().equals(name)) {
                        return macro.bind(this);
                    }
                }
                return outer.lookup(name);
            }

            @Override
            public Collection<String> names() {
                List<String> names = new ArrayList<>(outer.names());
                macros.forEach(macro -> names.add(macro.name()));
                return names;
            }
        };
    }
}
