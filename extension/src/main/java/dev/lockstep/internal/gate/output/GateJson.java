package dev.lockstep.internal.gate.output;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.explore.Exploration;
import dev.lockstep.internal.gate.Fault;
import dev.lockstep.internal.gate.GateResult;
import dev.lockstep.internal.gate.ModelResult;
import dev.lockstep.internal.gate.deploy.Deploy;
import dev.lockstep.internal.jinja.Py;
import dev.lockstep.internal.spec.ScenarioWriter;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.yaml.Props;
import java.util.List;
import java.util.function.Function;

/** The results for a program to read. */
public final class GateJson {
    private GateJson() {}

    public static String of(GateResult result) {
        Props json = Props.EMPTY
                .with("base", result.base())
                .with("merge_base", result.mergeBase())
                .with("passed", result.passed())
                .with("failed", result.failed())
                .with("removed", result.removed())
                .with("models", each(result.models(), model -> model(model, result)));
        return Py.toJson(Py.fromJava(json.values())) + "\n";
    }

    private static Props model(ModelResult model, GateResult result) {
        ModelResult.Study study = model.study();
        return Props.EMPTY
                .with("model", model.model())
                .with("file", result.inRepository(model.place()).file())
                .with("status", word(model.status()))
                .with("reasons", model.reasons())
                .with("error", model.gap().isEmpty() ? null : model.gap())
                .with("scenarios", each(model.scenarios(), GateJson::scenario))
                .with(
                        "exploration",
                        study == null ? null : exploration(study.exploration()).values())
                .with("findings", each(study == null ? List.<Fault>of() : study.faults(), GateJson::finding))
                .with("deploy", study == null ? null : deploy(study.deploy()).values());
    }

    private static Props scenario(ScenarioResult scenario) {
        return Props.EMPTY
                .with("name", scenario.name())
                .with("status", word(scenario.status()))
                .with("message", scenario.message());
    }

    private static Props exploration(Exploration exploration) {
        return Props.EMPTY
                .with("status", word(exploration.status()))
                .with("reason", exploration.reason())
                .with("histories", (long) exploration.histories())
                .with("seed", exploration.seed());
    }

    private static Props finding(Fault fault) {
        return Props.EMPTY
                .with("kind", fault.label())
                .with("new", fault.blocks())
                .with("message", fault.text())
                .with("scenario", ScenarioWriter.write(fault.scenario()));
    }

    private static Props deploy(Deploy deploy) {
        return Props.EMPTY
                .with("verdict", word(deploy.verdict()))
                .with("summary", deploy.summary())
                .with("details", deploy.details())
                .with("acknowledgement", deploy.acknowledgement());
    }

    private static <T> List<?> each(List<T> items, Function<T, Props> json) {
        return items.stream().map(item -> json.apply(item).values()).toList();
    }

    private static String word(Enum<?> value) {
        return Names.lower(value.name());
    }
}
