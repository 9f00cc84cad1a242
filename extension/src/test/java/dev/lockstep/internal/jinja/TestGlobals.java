package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Place;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.Map;

/** The base context, with var and env_var that know only defaults, and decimal(text) for a value as a query gives it. */
public record TestGlobals(Map<String, Object> extra, boolean forgivesUndefined) implements Globals {
    public static final Place MODEL = new Place("models/m.sql", 1);
    public static final TestGlobals PLAIN = new TestGlobals(Map.of(), false);

    static String render(String template, Map<String, Object> extra) {
        return Template.parseWithMacros(template, MODEL).render(new TestGlobals(extra, false));
    }

    static String render(String template) {
        return render(template, Map.of());
    }

    @Override
    public Object lookup(String name) {
        return switch (name) {
            case "var", "env_var" -> (JinjaFunction) arguments -> arguments.required(1, "default");
            case "decimal" -> (JinjaFunction) arguments -> decimal(arguments.text(0, "text"));
            default -> extra.getOrDefault(name, BaseContext.lookup(name, () -> LocalDateTime.of(2026, 3, 2, 23, 30)));
        };
    }

    private static BigDecimal decimal(String text) {
        if (!text.matches("-?\\d{1,38}(\\.\\d{1,38})?(E[-+]\\d)?")) {
            throw new JinjaException("no query gives the decimal " + text);
        }
        return new BigDecimal(text);
    }

    @Override
    public Collection<String> names() {
        return BaseContext.names();
    }
}
