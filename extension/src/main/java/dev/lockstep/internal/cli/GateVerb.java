package dev.lockstep.internal.cli;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.gate.Gate;
import dev.lockstep.internal.gate.GateResult;
import dev.lockstep.internal.gate.ModelResult;
import dev.lockstep.internal.gate.Shard;
import dev.lockstep.internal.gate.output.GateJson;
import dev.lockstep.internal.gate.output.GateMarkdown;
import dev.lockstep.internal.gate.output.WorkflowCommands;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.report.JUnitXml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "gate",
        description =
                "Checks the incremental models that a change touches: their scenarios, the explorer, and the deploy.")
final class GateVerb implements Verb {
    private final Console console;

    @Option(
            names = "--base",
            required = true,
            paramLabel = "REF",
            description = "What the change is to be merged into, such as origin/main.")
    private String base = "";

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(names = "--shard", paramLabel = "I/N", description = "Check the Ith of N shares of the models, from 1.")
    private String shard = "1/1";

    @Option(
            names = "--acknowledge-full-refresh",
            arity = "1..*",
            split = ",",
            paramLabel = "MODEL",
            description = "The deploy will rebuild these models.")
    private List<String> rebuilt = new ArrayList<>();

    @Option(
            names = "--base-packages",
            paramLabel = "DIR",
            description = "The base's dbt_packages, for a change that upgrades a package.")
    private @Nullable Path basePackages;

    @Mixin
    private ExploreOptions exploring = new ExploreOptions();

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    private @Nullable Path junitXml;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            description = "Also write them for a pull request or a job summary.")
    private @Nullable Path markdown;

    @Option(names = "--json", paramLabel = "FILE", description = "Also write them as JSON.")
    private @Nullable Path json;

    @Option(names = "--github-annotations", description = "Also print them as annotations on the models' lines.")
    private boolean annotations;

    @Mixin
    private ReportOptions reporting = new ReportOptions();

    GateVerb(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Project project = options.project();
        Gate gate = new Gate(
                project,
                new Gate.Options(
                        base,
                        options.settings(),
                        exploring.options(),
                        Shard.parse(shard, Place.of("--shard")),
                        Set.copyOf(rebuilt),
                        basePackages));
        console.line(gate.scope());
        GateResult result = gate.result(Parallel.inOrder(gate.touched(), gate::check, this::print, console));
        if (annotations) {
            WorkflowCommands.annotations(result).forEach(console.out()::println);
        }
        if (junitXml != null) {
            OutputFiles.write(
                    junitXml,
                    JUnitXml.of(
                            result.models().stream().map(ModelResult::asTest).toList()));
        }
        if (markdown != null) {
            OutputFiles.write(markdown, GateMarkdown.of(result));
        }
        if (json != null) {
            OutputFiles.write(json, GateJson.of(result));
        }
        reporting.write(
                "gate against " + base,
                () -> result.models().stream()
                        .flatMap(model -> model.entries(project).stream())
                        .toList(),
                console);
        return console.close(result.models().stream().map(ModelResult::status).toList());
    }

    private void print(ModelResult model) {
        console.verdict(model.status(), model.headline());
        console.line("  chosen: " + model.why());
        for (ModelResult.Item item : model.items()) {
            console.line("  " + item.headline());
            if (!item.details().isEmpty()) {
                console.details(item.details().indent(2));
            }
        }
    }
}
