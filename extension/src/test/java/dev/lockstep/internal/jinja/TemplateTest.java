package dev.lockstep.internal.jinja;

import static dev.lockstep.internal.jinja.TestGlobals.MODEL;
import static dev.lockstep.internal.jinja.TestGlobals.PLAIN;
import static dev.lockstep.internal.jinja.TestGlobals.render;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.internal.text.Place;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {{ 'a' | uper }} => 1: there is no filter 'uper'. Did you mean 'upper'?
            ¶{{ 1 is defnied }} => 2: there is no test 'defnied'. Did you mean 'defined'?
            {{ tojsno(1) }} => 1: 'tojsno' is undefined. Did you mean 'tojson'?
            {{ {'name': 1}.nmae.x }} => 1: a dict has no attribute 'nmae'. Did you mean 'name'?
            {% fro a in b %} => 1: there is no tag 'fro'. Did you mean 'for'?
            a¶{% if a %}¶b => 2: {% if %} has no {% endif %}.
            {% for a in b %}¶{% if a %}¶{% endfor %} => 3: found {% endfor %}, but the {% if %} of line 2 is still open.
            {% if a %}{% endif %}¶{% endif %} => 2: {% endif %} has no {% if %} before it.
            {{ log(¶1,¶2 3) }} => 3: expected ',' or ')' but found '3'.
            {% set a = [¶1,¶nope()] %} => 3: 'nope' is undefined.
            {% if false %}¶{% elif 1 / 0 %}{% endif %} => 2: division by zero.
            {{ var({{ a }}) }} => 1: {{ }} cannot stand inside another tag: write the expression without the braces.
            {{ 'a' + 1 }} => 1: cannot apply + to the str 'a' and the int 1. Use ~ to join them as text.
            {{ 'a'.encode() }} => 1: 'encode' is not supported by Lockstep.
            {{ [1] | random }} => 1: 'random' is not supported by Lockstep.
            {% include 'a' %} => 1: {% include %} is not supported by Lockstep.
            """)
    void saysWhatIsWrongAndWhere(String template, String message) {
        assertThatThrownBy(() -> render(template.replace('¶', '\n')))
                .isInstanceOf(JinjaException.class)
                .hasMessage("models/m.sql:" + message);
    }

    @Test
    void listsTheCallsThatLedToAnError() {
        JinjaFunction fail = arguments -> {
            throw new JinjaException("no such model.");
        };
        String template = """
                {% macro inner() %}
                  {{ fail() }}
                {% endmacro %}
                {% macro outer() %}{{ inner() }}{% endmacro %}
                {{ outer() }}""";

        assertThatThrownBy(() -> render(template, Map.of("fail", fail)))
                .hasMessage("""
                        models/m.sql:2: no such model.
                          in macro inner, called from models/m.sql:4
                          in macro outer, called from models/m.sql:5""")
                .isInstanceOfSatisfying(JinjaException.class, e -> {
                    assertThat(e.reason()).isEqualTo("no such model.");
                    assertThat(e.place()).isEqualTo(new Place("models/m.sql", 2));
                });
    }

    @Test
    void letsTheHostsOwnExceptionsThrough() {
        RuntimeException own = new UnsupportedOperationException();
        JinjaFunction fail = arguments -> {
            throw own;
        };

        for (String use : List.of("fail()", "[1, 2].sort(key=fail)", "try_or_compiler_error('m', fail)")) {
            String template = "{% macro m() %}{% for i in [1] %}{{ " + use + " }}{% endfor %}{% endmacro %}{{ m() }}";
            assertThatThrownBy(() -> render(template, Map.of("fail", fail))).isSameAs(own);
        }
    }

    @Test
    void replacesAnErrorOnRequest() {
        assertThat(render("{{ try_or_compiler_error('bad', 'a,b'.split, ',', maxsplit=1) }}"))
                .isEqualTo("['a', 'b']");
        assertThatThrownBy(() -> render("{{ try_or_compiler_error('bad', 'a'.split, '') }}"))
                .hasMessage("models/m.sql:1: bad");
    }

    @Test
    void aModelCannotCallAMacroThatItDefines() {
        Template template = Template.parse("{% macro m() %}a{% endmacro %}{{ m() }}", MODEL);

        assertThatThrownBy(() -> template.render(PLAIN))
                .hasMessageContaining("'m' is undefined. dbt only finds macros");
    }

    @Test
    void mapsOutputLinesToSourceLines() {
        JinjaFunction twoLines = arguments -> "x,\ny";
        Rendered rendered = Template.parse("""
                        {{ log(
                          'a') -}}
                        select
                        {% for c in 'ab' -%}
                          {{ c }},
                        {% endfor -%}
                          {{ two() }}
                        {% if false %}
                        never
                        {% endif %}from t
                        where 1""", new Place("m.sql", 11))
                .renderWithLines(new TestGlobals(Map.of("two", twoLines), false));

        assertThat(rendered.text()).isEqualTo("select\na,\nb,\nx,\ny\nfrom t\nwhere 1");
        assertThat(IntStream.rangeClosed(1, 7)
                        .map(line -> rendered.placeOfLine(line).line()))
                .containsExactly(13, 15, 15, 17, 17, 20, 21);
    }

    @Test
    void leavesTextWithoutJinjaAsItIs() {
        Rendered rendered = Template.parse("a\r\n{b}\n", MODEL).renderWithLines(PLAIN);

        assertThat(rendered.text()).isEqualTo("a\r\n{b}\n");
        assertThat(rendered.placeOfLine(2).line()).isEqualTo(2);
    }

    @Test
    void looksIntoHostObjects() {
        JinjaObject row = new JinjaObject() {
            @Override
            public Object attribute(String name) {
                return name.equals("id") ? (Object) 7L : null;
            }

            @Override
            public List<Object> elements() {
                return List.of(7L, "x");
            }
        };

        assertThat(render(
                        "{{ [r.id, r['id'], r[-1], r[:1], r | length, 'x' in r, r | list, r.no, r[2]] }}",
                        Map.of("r", row)))
                .isEqualTo("[7, 7, 'x', [7], 2, True, [7, 'x'], Undefined, Undefined]");
    }

    @Test
    void passesTheBodyOfACallBlock() {
        JinjaFunction statement = arguments -> arguments.text(0, "name")
                + ((JinjaFunction) arguments.keywords().get("caller")).call(Arguments.of());

        assertThat(render(
                        "{% set n = 1 %}{% call statement('s') %}:{{ n }}{% endcall %}",
                        Map.of("statement", statement)))
                .isEqualTo("s:1");
    }

    @Test
    void readsOnlyTheGivenClock() {
        String template = """
                {% set dt = modules.datetime %}{{ dt.datetime.now() }}|{{ dt.datetime.utcnow() }}|{{ dt.date.today() }}|\
                {{ dt.datetime.now(modules.pytz.timezone('Asia/Tokyo')) }}|{{ started }}""";

        assertThat(render(template, Map.of("started", OffsetDateTime.parse("2026-03-02T08:00Z")))
                        .split("\\|", -1))
                .containsExactly(
                        "2026-03-02 23:30:00",
                        "2026-03-02 23:30:00",
                        "2026-03-02",
                        "2026-03-03 08:30:00+09:00",
                        "2026-03-02 08:00:00+00:00");
    }

    @Test
    void convertsValuesBothWays() {
        Object value = Py.fromJava(Map.of("a", Arrays.asList(1, null, 1.5f)));
        assertThat(render("{% do v.a.append((nope, set([2]))) %}{{ v }}", Map.of("v", value)))
                .isEqualTo("{'a': [1, None, 1.5, (Undefined, {2})]}");

        assertThat(Py.toJava(value))
                .isEqualTo(Map.of("a", Arrays.asList(1L, null, 1.5, Arrays.asList(null, List.of(2L)))));
    }

    @Test
    void refusesToChangeWhatTheHostKeepsReadOnly() {
        assertThatThrownBy(() -> render("{% do l.append(1) %}", Map.of("l", List.of())))
                .hasMessage("models/m.sql:1: append() cannot change this list: copy it first.");
    }

    @Test
    void isSharedAcrossThreads() {
        Template template = Template.parseWithMacros(
                "{% macro m(x) %}{{ return(x + n) }}{% endmacro %}{% set l = [] %}"
                        + "{% for i in range(9) %}{% do l.append(m(i)) %}{% endfor %}{{ l | sum }}",
                MODEL);

        IntStream.range(0, 500)
                .parallel()
                .forEach(n -> assertThat(template.render(new TestGlobals(Map.of("n", (long) n), false)))
                        .isEqualTo(Integer.toString(36 + 9 * n)));
    }
}
