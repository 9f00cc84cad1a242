package dev.lockstep.internal.context;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Memo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** dbt's node selection. */
public final class Selector {
    private static final Pattern TERM = Pattern.compile("(@)?(?:(\\d{0,4})\\+)?(?:([\\w.]+):)?(.+?)(?:\\+(\\d{0,4}))?");
    private static final List<String> METHODS =
            List.of("tag", "path", "file", "fqn", "package", "source", "resource_type", "config.materialized");

    private final Invocation invocation;
    private final Supplier<Map<String, Definition>> definitions = Memo.lazy(this::definitions);
    private final Supplier<Map<String, List<Definition>>> children = Memo.lazy(this::children);

    public Selector(Invocation invocation) {
        this.invocation = invocation;
    }

    /**
     * The enabled models that are selected and not excluded, by name; with no selector, those of the root project.
     * Throws if a selector matches nothing, since a slip must not pass as an empty run.
     */
    public List<Node> models(List<String> select, List<String> exclude) {
        Map<String, Definition> chosen = new TreeMap<>();
        List<String> wanted = select.isEmpty()
                ? List.of("package:" + invocation.manifest().project().root().name())
                : select;
        unionOf(wanted, true).forEach(definition -> chosen.put(definition.id(), definition));
        unionOf(exclude, false).forEach(definition -> chosen.remove(definition.id()));
        return chosen.values().stream()
                .filter(definition -> definition.kind() == Kind.MODEL)
                .map(invocation::parse)
                .filter(Node::isEnabled)
                .sorted(Comparator.comparing(Node::name))
                .toList();
    }

    private Stream<Definition> unionOf(List<String> arguments, boolean mustMatch) {
        return arguments.stream()
                .flatMap(argument -> Arrays.stream(argument.strip().split("\\s+")))
                .flatMap(intersection -> {
                    List<Map<String, Definition>> terms = Arrays.stream(intersection.split(",", -1))
                            .map(term -> term(term, mustMatch))
                            .toList();
                    return terms.get(0).values().stream()
                            .filter(definition -> terms.stream().allMatch(term -> term.containsKey(definition.id())));
                });
    }

    private Map<String, Definition> term(String text, boolean mustMatch) {
        Matcher term = TERM.matcher(text);
        if (!term.matches()) {
            throw new LockstepException("A selector is empty. Put no space beside a comma.");
        }
        String value = term.group(4);
        String method = Objects.requireNonNullElse(term.group(3), impliedMethod(value));
        List<Definition> matched = candidates(method, value).stream()
                .filter(matcher(method, value))
                .toList();
        if (matched.isEmpty() && mustMatch) {
            List<String> names = definitions.get().values().stream()
                    .filter(definition -> term.group(3) == null && definition.kind() == Kind.MODEL)
                    .map(Definition::name)
                    .toList();
            throw new LockstepException("The selector '" + text + "' matches nothing." + Names.hint(value, names));
        }
        boolean everyNeighbour = term.group(1) != null;
        Map<String, Definition> below = reach(
                matched,
                everyNeighbour ? "" : term.group(5),
                definition -> children.get().getOrDefault(definition.id(), List.of()));
        Map<String, Definition> all =
                reach(everyNeighbour ? below.values() : matched, everyNeighbour ? "" : term.group(2), this::parents);
        all.putAll(below);
        return all;
    }

    /** A plain name needs no look at the rest of the project. */
    private Collection<Definition> candidates(String method, String value) {
        Collection<DbtPackage> packages =
                invocation.manifest().project().packages().values();
        if (!method.equals("fqn")
                || !value.matches("\\w+")
                || packages.stream().anyMatch(owner -> owner.definitions().groupsNodesBy(value))) {
            return definitions.get().values();
        }
        return byId(packages.stream()
                        .map(DbtPackage::definitions)
                        .filter(known -> known.names().contains(value))
                        .flatMap(known -> known.named(value).stream()))
                .values();
    }

    private static String impliedMethod(String value) {
        return value.matches(".*[/\\\\].*") ? "path" : value.matches("(?i).*\\.(sql|py|csv)") ? "file" : "fqn";
    }

    private Predicate<Definition> matcher(String method, String value) {
        Predicate<String> matches = glob(value);
        if (method.startsWith("config.")) {
            String key = method.substring("config.".length());
            return definition -> readable(definition)
                    .anyMatch(node -> node.config().texts(key).contains(value));
        }
        return switch (method) {
            case "tag" ->
                definition -> readable(definition)
                        .anyMatch(node -> node.config().texts("tags").stream().anyMatch(matches));
            case "path" -> {
                String path = value.replace('\\', '/').replaceAll("^\\./|/+$", "");
                yield pathOf(glob(path).or(glob(path + "/*")));
            }
            case "file" -> pathOf(glob("*/" + value).or(glob("*/" + value + ".*")));
            case "package" ->
                definition -> matches.test(definition.owner().name())
                        || (value.equals("this")
                                && definition
                                        .owner()
                                        .equals(invocation.manifest().project().root()));
            case "resource_type" -> definition -> definition.kind().word().equals(value);
            case "source" -> {
                Predicate<String> named = matches.or(glob(value + ".*"));
                yield definition -> definition.kind() == Kind.SOURCE
                        && (named.test(definition.name())
                                || named.test(definition.owner().name() + "." + definition.name()));
            }
            case "fqn" -> {
                Predicate<String> inside = matches.or(glob(value + ".*"));
                yield definition -> definition.kind() != Kind.SOURCE
                        && (matches.test(definition.name())
                                || value.equals(definition.name() + ".v" + definition.version())
                                || inside.test(String.join(".", definition.fqn()))
                                || inside.test(String.join(
                                        ".",
                                        definition
                                                .fqn()
                                                .subList(1, definition.fqn().size()))));
            }
            default ->
                throw new LockstepException(
                        "The selector method '" + method + "' is not supported." + Names.hint(method, METHODS));
        };
    }

    private static Predicate<Definition> pathOf(Predicate<String> path) {
        return definition -> path.test(definition.place().file());
    }

    private static Predicate<String> glob(String pattern) {
        String quoted = "\\Q" + pattern.replace("\\", "/") + "\\E";
        return Pattern.compile(quoted.replaceAll("\\*+", "\\\\E.*\\\\Q").replace("?", "\\E.\\Q"))
                .asMatchPredicate();
    }

    /** @param steps null for none, and empty for any number */
    private static Map<String, Definition> reach(
            Collection<Definition> start, @Nullable String steps, Function<Definition, List<Definition>> next) {
        Map<String, Definition> reached = new HashMap<>();
        int left = steps == null ? 0 : steps.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(steps);
        for (Collection<Definition> edge = start; !edge.isEmpty(); left--) {
            List<Definition> further = new ArrayList<>();
            for (Definition definition : edge) {
                if (reached.putIfAbsent(definition.id(), definition) == null && left > 0) {
                    further.addAll(next.apply(definition));
                }
            }
            edge = further;
        }
        return reached;
    }

    private Map<String, Definition> definitions() {
        return byId(invocation.manifest().project().packages().values().stream()
                .map(DbtPackage::definitions)
                .flatMap(known -> Stream.concat(
                        known.names().stream().flatMap(name -> known.named(name).stream()), known.sources().stream())));
    }

    private Map<String, Definition> byId(Stream<Definition> found) {
        return found.collect(
                Collectors.toMap(Definition::id, Function.identity(), this::enabledOne, LinkedHashMap::new));
    }

    private Definition enabledOne(Definition first, Definition second) {
        return readable(first).anyMatch(Node::isEnabled) ? first : second;
    }

    private Map<String, List<Definition>> children() {
        Map<String, List<Definition>> byParent = new HashMap<>();
        for (Definition child : definitions.get().values()) {
            parents(child)
                    .forEach(parent -> byParent.computeIfAbsent(parent.id(), id -> new ArrayList<>())
                            .add(child));
        }
        return byParent;
    }

    /** A node that is broken elsewhere in the project must not stop a selection. */
    private List<Definition> parents(Definition definition) {
        List<Definition> parents = new ArrayList<>();
        for (Reference reference : readable(definition)
                .flatMap(node -> node.references().keySet().stream())
                .toList()) {
            try {
                parents.add(invocation.resolve(reference, definition.owner()).definition());
            } catch (LockstepException reportedIfItIsRun) {
                // Its other parents still count.
            }
        }
        return parents;
    }

    private Stream<Node> readable(Definition definition) {
        try {
            return Stream.of(invocation.parse(definition));
        } catch (LockstepException reportedIfItIsRun) {
            return Stream.empty();
        }
    }
}
