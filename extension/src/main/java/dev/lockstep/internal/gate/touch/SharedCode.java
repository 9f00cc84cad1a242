package dev.lockstep.internal.gate.touch;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.context.BuiltInMacros;
import dev.lockstep.internal.gate.git.Change;
import dev.lockstep.internal.jinja.MacroFile;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.warehouse.Warehouse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The macros and vars of a project: which of them changed, and which of them a text leads to. */
final class SharedCode {
    private static final Pattern DISPATCHED = Pattern.compile(
            "^(default|duckdb|postgres|redshift|snowflake|bigquery|databricks|spark|sqlserver|fabric)__");

    /** All that a text can reach. */
    record Reach(Set<String> macros, Set<String> vars, Set<String> nodes, Set<Mentions.Computed> computed) {}

    private record Edit(String text, Reason.Weight weight) {}

    private final Project head;
    private final Project base;
    private final Map<String, StringBuilder> sources = new HashMap<>();
    private final Map<String, Mentions> mentions = new HashMap<>();
    private final Map<String, List<Edit>> edits = new TreeMap<>();
    private final Map<String, Set<String>> changedVars = new HashMap<>();

    SharedCode(Change change, Project base, Warehouse warehouse) {
        this.head = change.head();
        this.base = base;
        BuiltInMacros.templatesFor(warehouse).forEach(block -> define(block.name(), block));
        Set<String> owners = new TreeSet<>(head.packages().keySet());
        owners.addAll(base.packages().keySet());
        for (String owner : owners) {
            Map<String, MacroFile.Block> now = macros(head, owner);
            Map<String, MacroFile.Block> before = baseMacros(owner);
            now.forEach((name, block) -> {
                define(name, block);
                MacroFile.Block old = before.get(name);
                if (old == null) {
                    edit(name, "is new", Reason.Weight.CODE);
                } else if (!old.source().equals(block.source())) {
                    boolean layout = Layout.sameTemplate(old.source(), block.source());
                    edit(name, "changed", layout ? Reason.Weight.LAYOUT : Reason.Weight.CODE);
                }
                change.doubts().stream()
                        .filter(doubt -> doubt.covers(block.place().file()))
                        .forEach(doubt -> edit(name, "may have changed: " + doubt.why(), Differences.weightOf(doubt)));
            });
            before.keySet().stream()
                    .filter(name -> !now.containsKey(name))
                    .forEach(name -> edit(name, "was removed", Reason.Weight.CODE));
        }
    }

    /** The names of the macros that either side defines or has changed, as callers write them. */
    Stream<String> names() {
        return Stream.concat(sources.keySet().stream(), edits.keySet().stream());
    }

    /** The macros are reached whether the text names them or not. */
    Reach reach(String text, Collection<String> macros, String owner) {
        Reach reach = new Reach(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
        Deque<Mentions> open = new ArrayDeque<>(
                List.of(Mentions.in(text), new Mentions(Set.copyOf(macros), Set.of(), Set.of(), Set.of(), Set.of())));
        while (!open.isEmpty()) {
            Mentions next = open.remove();
            reach.nodes().addAll(next.nodes());
            reach.computed().addAll(next.computed());
            for (String word : next.words()) {
                String name = called(word);
                StringBuilder source = sources.get(name);
                if (reach.macros().add(name) && source != null) {
                    open.add(mentions.computeIfAbsent(name, unused -> Mentions.in(source.toString())));
                }
            }
            if (next.indexed().stream()
                    .anyMatch(word -> word.equals("context") || head.packages().containsKey(word))) {
                reach.computed().add(Mentions.Computed.MACRO);
            }
            for (String name : next.vars()) {
                if (reach.vars().add(name)) {
                    open.add(Mentions.in(String.valueOf(value(head, owner, name))));
                }
            }
        }
        return reach;
    }

    /** What has changed within the reach of the named node. */
    List<Reason> reasons(Reach reach, String node, String owner) {
        List<Reason> reasons = new ArrayList<>();
        edits.forEach((name, all) -> {
            if (reach.macros().contains(name) || reach.computed().contains(Mentions.Computed.MACRO)) {
                all.forEach(edit -> reasons.add(new Reason(edit.text(), node, edit.weight())));
            }
        });
        for (String name : changedVars.computeIfAbsent(owner, this::findChangedVars)) {
            if (reach.vars().contains(name) || reach.computed().contains(Mentions.Computed.VAR)) {
                reasons.add(new Reason("the var " + name + " changed", node, Reason.Weight.CODE));
            }
        }
        return reasons;
    }

    private void define(String name, MacroFile.Block block) {
        sources.computeIfAbsent(called(name), unused -> new StringBuilder()).append(block.source());
    }

    private void edit(String name, String what, Reason.Weight weight) {
        edits.computeIfAbsent(called(name), unused -> new ArrayList<>())
                .add(new Edit("the macro " + name + " " + what, weight));
    }

    /** Dispatch finds {@code postgres__cents} under the name {@code cents}. */
    private static String called(String macro) {
        return macro.contains("__") ? DISPATCHED.matcher(macro).replaceFirst("") : macro;
    }

    private Map<String, MacroFile.Block> baseMacros(String owner) {
        try {
            return macros(base, owner);
        } catch (LockstepException mendedByTheChange) {
            return Map.of();
        }
    }

    private static Map<String, MacroFile.Block> macros(Project project, String owner) {
        DbtPackage found = project.packages().get(owner);
        return found == null ? Map.of() : found.macros();
    }

    private Set<String> findChangedVars(String owner) {
        return Stream.of(head, base)
                .flatMap(project -> scopes(project, owner).stream())
                .flatMap(scope -> scope.keySet().stream().map(String::valueOf))
                .filter(name -> !value(head, owner, name).equals(value(base, owner, name)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Empty if it is not set, which is not the same as set to null. */
    private static List<?> value(Project project, String owner, String name) {
        return scopes(project, owner).stream()
                .filter(scope -> scope.containsKey(name))
                .limit(1)
                .map(scope -> scope.get(name))
                .toList();
    }

    private static List<Map<?, ?>> scopes(Project project, String owner) {
        return project.varScopes(project.packages().getOrDefault(owner, project.root()));
    }
}
