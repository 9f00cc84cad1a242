package dev.lockstep.internal.gate.touch;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.gate.git.Change;
import dev.lockstep.internal.materialize.WriteMacros;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The project's nodes by name, each with its own changes and its parents. Jinja is rendered only where text cannot tell. */
final class Graph {
    private static final String STRATEGY = "get_incremental_";
    private static final String MATERIALIZATION = "materialization_";

    private record Vertex(List<Reason> reasons, Set<String> parents) {}

    private final Change change;
    private final Invocation head;
    private final Project base;
    private final Differences differences;
    private final SharedCode shared;
    private final Set<String> chosenByConfig;
    private final Map<String, Vertex> byName = new HashMap<>();
    private final IdentityHashMap<Definition, Vertex> byDefinition = new IdentityHashMap<>();
    private final List<Reason> ofProject = new ArrayList<>();
    private final Map<String, List<Reason>> inherited = new HashMap<>();

    Graph(Change change, Invocation head, Invocation base) {
        this.change = change;
        this.head = head;
        this.base = base.manifest().project();
        this.differences = new Differences(change, head, base);
        this.shared = new SharedCode(change, this.base, head.manifest().warehouse());
        this.chosenByConfig = shared.names()
                .filter(name -> name.startsWith(STRATEGY) || name.startsWith(MATERIALIZATION))
                .collect(Collectors.toSet());
        differences.ofProject().forEach(text -> ofProject.add(new Reason(text, "", Reason.Weight.CODE)));
        for (DbtPackage owner : change.head().packages().values()) {
            Props settings = owner.settings();
            String everyRun =
                    settings.get("on-run-start") + "\n" + settings.get("on-run-end") + "\n" + settings.get("quoting");
            ofProject.addAll(shared.reasons(
                    shared.reach(everyRun, WriteMacros.calledByAnyRun(), owner.name()), "", owner.name()));
        }
    }

    /** The node's own reasons, then those of its ancestors. */
    List<Reason> reasons(Definition definition) {
        Vertex own = vertex(definition);
        return Stream.of(own.reasons(), ofProject, above(own.parents()))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** The changes in what a scenario reads beside its model. */
    List<Reason> reasons(ScenarioEntry scenario, @Nullable Definition model) {
        String root = change.head().root().name();
        List<String> texts = new ArrayList<>(
                scenario.changed().stream().map(file -> file + " changed").toList());
        StringBuilder read = new StringBuilder(scenario.text());
        List<String> testMacros = new ArrayList<>();
        if (model != null && scenario.checks().stream().anyMatch(Check.PassesDbtTests.class::isInstance)) {
            List<String> tests = singularTests(change.head(), model);
            if (!tests.equals(singularTests(base, model))) {
                texts.add("a dbt test that " + scenario.name() + " runs changed");
            }
            String declared = "{{ " + model.properties() + " }}";
            Mentions.in(declared).words().forEach(word -> testMacros.add("test_" + word));
            read.append(tests).append(declared);
        }
        SharedCode.Reach reach = shared.reach(read.toString(), testMacros, root);
        Set<String> nodes = new TreeSet<>(reach.nodes());
        scenario.checks().forEach(check -> {
            if (check instanceof Check.MatchesModel other) {
                nodes.addAll(List.of(other.model(), Definition.unversioned(other.model())));
            }
        });
        if (model == null) {
            nodes.add(Definition.unversioned(scenario.model()));
        }
        Stream.concat(shared.reasons(reach, "", root).stream(), above(nodes).stream())
                .filter(reason -> model == null || !reasons(model).contains(reason))
                .forEach(reason -> texts.add(scenario.name() + " depends on a change: " + reason.describe("")));
        return texts.stream()
                .map(text -> new Reason(text, "", Reason.Weight.CHECKS))
                .toList();
    }

    private static List<String> singularTests(Project project, Definition model) {
        return project.root().definitions().singularTests().stream()
                .filter(test -> test.code().contains(model.name()))
                .map(Definition::code)
                .toList();
    }

    private List<Reason> above(Set<String> parents) {
        return parents.stream()
                .flatMap(name -> inherited(name).stream())
                .distinct()
                .toList();
    }

    private List<Reason> inherited(String start) {
        List<Reason> known = inherited.get(start);
        if (known != null) {
            return known;
        }
        Set<Reason> reasons = new LinkedHashSet<>();
        Set<String> seen = new HashSet<>(Set.of(start));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            String name = open.remove();
            List<Reason> settled = inherited.get(name);
            if (settled != null) {
                reasons.addAll(settled);
            } else {
                Vertex next = byName.computeIfAbsent(name, this::vertex);
                reasons.addAll(next.reasons());
                next.parents().stream().filter(seen::add).forEach(open::add);
            }
        }
        inherited.put(start, List.copyOf(reasons));
        return List.copyOf(reasons);
    }

    private Vertex vertex(String name) {
        Vertex all = new Vertex(new ArrayList<>(), new TreeSet<>());
        try {
            List<Definition> definitions = Differences.definitions(change.head(), name);
            if (differences.lostDefinition(name, definitions)) {
                all.reasons().add(new Reason("it was removed", name, Reason.Weight.CODE));
            }
            for (Definition definition : definitions) {
                all.reasons().addAll(vertex(definition).reasons());
                all.parents().addAll(vertex(definition).parents());
            }
        } catch (LockstepException e) {
            if (isBrokenByChange(name)) {
                all.reasons().add(new Reason(String.valueOf(e.getMessage()), name, Reason.Weight.CODE));
            }
        }
        return all;
    }

    /** For a name whose definitions cannot be read. */
    boolean isBrokenByChange(String name) {
        return differences.isInChangedYaml(name) || differences.isNameOfChangedFile(name);
    }

    private Vertex vertex(Definition definition) {
        return byDefinition.computeIfAbsent(definition, unused -> {
            String owner = definition.owner().name();
            SharedCode.Reach reach = shared.reach(differences.templates(definition), macrosOfConfig(definition), owner);
            List<Reason> reasons = new ArrayList<>(differences.of(definition));
            reasons.addAll(shared.reasons(reach, definition.name(), owner));
            if (reach.macros().contains("graph") && !change.forward().isEmpty()) {
                reasons.add(new Reason("it reads the project's graph", definition.name(), Reason.Weight.CODE));
            }
            Set<String> parents = new TreeSet<>(reach.nodes());
            if (reach.computed().contains(Mentions.Computed.NODE)) {
                parents.addAll(computedParents(definition, reach));
            }
            return new Vertex(reasons, parents);
        });
    }

    /** Those that dbt's parse sees and, for other vars or a parse that stops short, any word that names a node. */
    private Set<String> computedParents(Definition definition, SharedCode.Reach reach) {
        Set<String> names = new HashSet<>(reach.macros());
        names.retainAll(Selection.names(change.head()));
        parsed(definition)
                .ifPresent(node -> node.references()
                        .keySet()
                        .forEach(reference ->
                                names.add((reference.isSource() ? reference.scope() + "." : "") + reference.name())));
        return names;
    }

    /** The strategy and the materialization, where the project has macros for any. */
    private Collection<String> macrosOfConfig(Definition definition) {
        if (chosenByConfig.isEmpty() || definition.kind() == Kind.SOURCE) {
            return List.of();
        }
        Node node = parsed(definition).filter(each -> each.problem() == null).orElse(null);
        if (node == null) {
            return chosenByConfig;
        }
        List<String> macros = chosenByConfig.stream()
                .filter(name -> name.startsWith(MATERIALIZATION + node.materialized() + "_"))
                .collect(Collectors.toCollection(ArrayList::new));
        if (node.isIncremental()) {
            String strategy = node.config().text("incremental_strategy", "default");
            macros.add(WriteMacros.strategyMacro(strategy));
            if (strategy.equals("default")) {
                macros.add(WriteMacros.strategyMacro(head.manifest()
                        .warehouse()
                        .defaultStrategy(node.config().has("unique_key"))));
            }
        }
        return macros;
    }

    private Optional<Node> parsed(Definition definition) {
        try {
            return Optional.of(head.parse(definition));
        } catch (LockstepException e) {
            return Optional.empty();
        }
    }
}
