package dev.lockstep.internal.jinja;

import static dev.lockstep.internal.jinja.TestGlobals.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;

class MacroFileTest {
    @Test
    void findsEveryKindOfBlock() {
        List<MacroFile.Block> blocks = MacroFile.scan("""
                {# {% macro hidden() %} #} it's {% raw %}{% macro raw() %}{% endraw %}
                {%- macro m(a='%}') -%}
                  {{ '{% endmacro %}' }}
                {%- endmacro %}
                {% test positive(model) %}t{% endtest %}
                {% materialization view, default %}v{% endmaterialization %}
                {% snapshot history %}
                s{% endsnapshot %}{%docs d%}it's{%enddocs%}
                """, "f.sql");

        assertThat(blocks)
                .extracting(
                        MacroFile.Block::kind,
                        MacroFile.Block::name,
                        b -> b.place().line(),
                        MacroFile.Block::body,
                        b -> b.bodyPlace().line())
                .containsExactly(
                        tuple("macro", "m", 2, "{{ '{% endmacro %}' }}", 3),
                        tuple("test", "positive", 5, "t", 5),
                        tuple("materialization", "view", 6, "v", 6),
                        tuple("snapshot", "history", 7, "\ns", 7),
                        tuple("docs", "d", 8, "it's", 8));
        assertThat(blocks.get(1).source()).isEqualTo("{% test positive(model) %}t{% endtest %}");
        assertThat(blocks.get(1).bind(PLAIN).call(Arguments.of("a"))).isEqualTo("t");
    }

    @Test
    void aBrokenBodyHurtsOnlyWhenCalled() {
        List<MacroFile.Block> blocks = MacroFile.scan("""
                {% macro broken() %}
                  {{ 'open }}
                {% endmacro %}
                {% macro sound() %}{{ return(['a']) }}{% endmacro %}
                """.replace("\n", "\r\n"), "f.sql");

        assertThat(blocks.get(1).bind(PLAIN).call(Arguments.of())).isEqualTo(List.of("a"));
        assertThatThrownBy(() -> blocks.get(0).bind(PLAIN).call(Arguments.of()))
                .hasMessage("f.sql:2: the text that starts with ' has no closing quote.");
    }

    @Test
    void namesABlockThatNeverEnds() {
        assertThatThrownBy(() -> MacroFile.scan("\n{% macro a() %}\n{% macro b() %}{% endmacro %}", "f.sql"))
                .hasMessage("f.sql:2: the macro 'a' has no {% endmacro %}.");
    }
}
