package dev.lockstep.internal.jinja;

import static dev.lockstep.internal.jinja.TestGlobals.render;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {% for i in modules.itertools.count() %}{% endfor %} => too much work
            {% for i in range(99999) %}{% for j in range(99999) if false %}{% endfor %}{% endfor %} => too much work
            {% set l = [1] %}{% for i in l %}{% do l.append(i) %}{% endfor %} => a list may have at most
            {% macro m() %}{{ m() }}{% endmacro %}{{ m() }} => calls may nest at most 200 deep
            {% for i in [1] recursive %}{{ loop([1]) }}{% endfor %} => calls may nest at most 200 deep
            {% for i in range(99999) %}{{ 'x' * 999 }}{% endfor %} => a text may have at most
            {{ 'x' * 10 ** 12 }} => a text may have at most
            {{ [1] * 10 ** 12 }} => a list may have at most
            {{ '{:999999999}'.format(1) }} => a text may have at most
            {{ ('x' * 99999) | replace('x', 'y' * 99999) }} => a text may have at most
            {{ 9 ** (9 ** 9) }} => at most 4300 digits
            {{ decimal('9') ** 99999999 }} => at most 4300 digits
            {{ modules.itertools.permutations(range(30)) }} => too much work
            {{ modules.re.match('(.*a){30}b', 'a' * 60) }} => too much work
            {{ modules.re.match('(|)' * 60 ~ '(?!)', '') }} => too much work
            {% set l = [] %}{% do l.append(l) %}{{ tojson(l) }} => may nest at most 100 deep
            {% set n = namespace(t=()) %}{% for i in range(60) %}{% set n.t = n.t, n.t %}{% endfor %}{{ {n.t: 1} }} => too much work
            {% set n = namespace(g=[1]) %}{% for i in range(99999) %}{% set n.g = n.g | select %}{% endfor %}{{ n.g | list }} => nests too deeply
            """)
    void endsWhatWouldNotEnd(String template, String reason) {
        assertThatThrownBy(() -> render(template))
                .isInstanceOf(JinjaException.class)
                .hasMessageStartingWith("models/m.sql:1: ")
                .hasMessageContaining(reason);
        assertThat(render("{{ 1 }}")).isEqualTo("1");
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> render("{{ " + "(".repeat(5000) + ")".repeat(5000) + " }}"))
                .hasMessageContaining("may nest at most 100 deep");
        assertThatThrownBy(() -> render("{% if 1 %}".repeat(5000) + "{% endif %}".repeat(5000)))
                .hasMessageContaining("may nest at most 100 deep");
    }

    @Test
    void stopsWhenInterruptedAndKeepsTheFlag() {
        JinjaFunction interrupt = arguments -> {
            Thread.currentThread().interrupt();
            return "";
        };

        assertThatThrownBy(() ->
                        render("{{ interrupt() }}{% for i in range(9) %}{% endfor %}", Map.of("interrupt", interrupt)))
                .hasMessageContaining("interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void reachesNothingOfAJavaObject() {
        assertThat(render("{{ [o.class, o.getClass, o['length'], o.toString] }}", Map.of("o", new File("."))))
                .isEqualTo("[Undefined, Undefined, Undefined, Undefined]");
    }
}
