package dev.lockstep.internal.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.spec.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorTest {
    private static final Project EVENTS = Project.load(Path.of("src/test/resources/projects/events"));

    private static String selected(String select, String... exclude) {
        return new Selector(Invocation.toInspect(Manifest.of(EVENTS, Settings.DEFAULT, Map.of())))
                .models(select.isEmpty() ? List.of() : List.of(select), List.of(exclude)).stream()
                        .map(Node::name)
                        .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            new_events                        # new_events
            +new_events                       # new_events stg_events
            new_events+                       # event_total new_events
            1+event_total                     # event_total new_events
            stg_events+1                      # new_events stg_events
            @new_events                       # event_total new_events stg_events
            *_events                          # new_events stg_events
            fragile tag:daily                 # fragile new_events
            +event_total,tag:dai*             # new_events
            path:models/staging               # stg_events
            ./models/staging/                 # stg_events
            models/broken/*_sql.sql           # bad_sql
            fragile.sql                       # fragile
            events,tag:daily                  # new_events
            staging                           # stg_events
            events.staging.*                  # stg_events
            source:raw.events+1,*e            # fragile
            config.materialized:view,*_events # stg_events
            """)
    void selectsAsDbtDoes(String selector, String models) {
        assertThat(selected(selector)).isEqualTo(models);
    }

    @Test
    void noSelectorMeansEveryModelThatIsNotExcluded() {
        assertThat(selected("", "broken", "+new_events gone")).isEqualTo("event_total fragile");
    }

    @Test
    void aPlainNameIsSelectedWithoutReadingOtherModelsProperties() {
        Project project = EVENTS.withFiles(Map.of("models/other.yml", "models: [{name: fragile, about: versions"));

        assertThat(new Selector(Invocation.toInspect(Manifest.of(project, Settings.DEFAULT, Map.of())))
                        .models(List.of("stg_events"), List.of()))
                .extracting(Node::name)
                .containsExactly("stg_events");
    }

    @Test
    void aSelectorThatMatchesNothingIsAnError() {
        assertThatThrownBy(() -> selected("fragile new_evnts+"))
                .hasMessage("The selector 'new_evnts+' matches nothing. Did you mean 'new_events'?");
        assertThatThrownBy(() -> selected("state:modified")).hasMessageContaining("'state' is not supported");
    }
}
