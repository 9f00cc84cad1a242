package dev.lockstep.internal.context;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.jinja.JinjaException;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.warehouse.DbtError;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** One dbt command: its clock and flags, and the graph as it sees it. For one thread. */
public final class Invocation {
    private static final long ID_HIGH = 0x10c457e9_0000_4000L;
    private static final long ID_LOW = 0x8000_000000000000L;

    private final Manifest manifest;
    private final LocalDateTime now;
    private final long serial;
    private final boolean fullRefresh;
    private final IdentityHashMap<Definition, Node> ownNodes = new IdentityHashMap<>();
    private int selfReads;

    /** The serial number makes the invocation id. */
    public Invocation(Manifest manifest, LocalDateTime now, long serial, boolean fullRefresh) {
        this.manifest = manifest;
        this.now = now;
        this.serial = serial;
        this.fullRefresh = fullRefresh;
    }

    /** For looking at the project without running it. */
    public static Invocation toInspect(Manifest manifest) {
        return new Invocation(manifest, LocalDateTime.of(2026, 1, 1, 0, 0), 0, false);
    }

    public Manifest manifest() {
        return manifest;
    }

    public LocalDateTime now() {
        selfReads++;
        return now;
    }

    public String id() {
        selfReads++;
        return new UUID(ID_HIGH, ID_LOW + serial).toString();
    }

    public boolean fullRefresh() {
        selfReads++;
        return fullRefresh;
    }

    /** A parse that looked at the clock, the id or the flags holds for this invocation alone. */
    public Node parse(Definition definition) {
        Node node = manifest.sharedNodes().getOrDefault(definition, ownNodes.get(definition));
        if (node == null) {
            int readsBefore = selfReads;
            node = new NodeParser(this, definition).parse();
            boolean lasting = definition.kind() != Kind.OPERATION;
            (lasting && selfReads == readsBefore ? manifest.sharedNodes() : ownNodes).put(definition, node);
        }
        return node;
    }

    /** The node that a scenario or a flag names: {@code source.table}, a bare name, or {@code model.v2}. */
    public Node named(String name, Place place) {
        Reference reference = Reference.ofInput(name);
        DbtPackage root = manifest.project().root();
        if (reference.isSource()
                && reference.name().matches("v[\\w.]+")
                && candidates(reference, root).isEmpty()) {
            Reference versioned = new Reference(
                    false,
                    null,
                    String.valueOf(reference.scope()),
                    reference.name().substring(1));
            reference = candidates(versioned, root).isEmpty() ? reference : versioned;
        }
        try {
            return resolve(reference, root);
        } catch (JinjaException e) {
            throw e.place() == null ? place.error(e.reason()) : e;
        }
    }

    /** The nodes that this one reads directly. */
    public List<Node> parents(Node node) {
        Map<String, Node> parents = new LinkedHashMap<>();
        node.references().forEach((reference, place) -> {
            try {
                Node parent = resolve(reference, node.definition().owner());
                parents.put(parent.id(), parent);
            } catch (JinjaException e) {
                throw e.place() == null && !e.isRefusal() ? new DbtError(place, e.reason()) : e;
            }
        });
        return List.copyOf(parents.values());
    }

    /** The node and its ancestors, sources too, parents first. Nothing above the given ids is looked at. */
    public List<Node> lineage(Node node, Set<String> inputIds) {
        Map<String, Node> ordered = new LinkedHashMap<>();
        visit(node, inputIds, new LinkedHashSet<>(), ordered);
        return List.copyOf(ordered.values());
    }

    /** Every enabled model, seed and snapshot. One whose configs do not render goes to {@code unreadable}. */
    public List<Node> allNodes(BiConsumer<Definition, LockstepException> unreadable) {
        return parseEach(
                owner -> owner.definitions().names().stream().flatMap(name -> owner.definitions().named(name).stream()),
                unreadable);
    }

    public List<Node> allSources(BiConsumer<Definition, LockstepException> unreadable) {
        return parseEach(owner -> owner.definitions().sources().stream(), unreadable);
    }

    List<Node> singularTests(BiConsumer<Definition, LockstepException> unreadable) {
        return parseEach(owner -> owner.definitions().singularTests().stream(), unreadable);
    }

    private List<Node> parseEach(
            Function<DbtPackage, Stream<Definition>> definitions,
            BiConsumer<Definition, LockstepException> unreadable) {
        List<Node> nodes = new ArrayList<>();
        for (Definition definition : manifest.project().packages().values().stream()
                .flatMap(definitions)
                .toList()) {
            try {
                nodes.add(parse(definition));
            } catch (LockstepException e) {
                unreadable.accept(definition, e);
            }
        }
        return nodes.stream().filter(Node::isEnabled).toList();
    }

    private void visit(Node node, Set<String> inputIds, Set<String> path, Map<String, Node> ordered) {
        if (ordered.containsKey(node.id())) {
            return;
        }
        if (!path.add(node.id())) {
            throw new DbtError(
                    node.definition().place(), "Found a cycle: " + String.join(" --> ", path) + " --> " + node.id());
        }
        if (!inputIds.contains(node.id())) {
            if (node.problem() != null) {
                throw node.problem();
            }
            parents(node).forEach(parent -> visit(parent, inputIds, path, ordered));
        }
        path.remove(node.id());
        ordered.put(node.id(), node);
    }

    Node resolve(Reference reference, DbtPackage asking) {
        boolean disabled = false;
        for (DbtPackage owner : searchOrder(reference, asking)) {
            List<Node> found =
                    definitionsIn(owner, reference).stream().map(this::parse).toList();
            List<Node> enabled = found.stream().filter(Node::isEnabled).toList();
            if (enabled.size() > 1) {
                throw new JinjaException("two nodes answer to " + reference + ": in "
                        + enabled.get(0).definition().place().file() + " and "
                        + enabled.get(1).definition().place().file() + ".");
            }
            if (!enabled.isEmpty()) {
                return enabled.get(0);
            }
            disabled |= !found.isEmpty();
        }
        throw new JinjaException(disabled ? reference + " names a node which is disabled." : notFound(reference));
    }

    private List<Definition> candidates(Reference reference, DbtPackage asking) {
        return searchOrder(reference, asking).stream()
                .flatMap(owner -> definitionsIn(owner, reference).stream())
                .toList();
    }

    private List<DbtPackage> searchOrder(Reference reference, DbtPackage asking) {
        Map<String, DbtPackage> packages = manifest.project().packages();
        if (!reference.isSource() && reference.scope() != null) {
            return Stream.ofNullable(packages.get(reference.scope())).toList();
        }
        boolean ownFirst =
                !reference.isSource() && manifest.flags().flag("require_ref_searches_node_package_before_root", false);
        return Stream.concat(
                        Stream.of(ownFirst ? asking : manifest.project().root(), asking), packages.values().stream())
                .distinct()
                .toList();
    }

    private static List<Definition> definitionsIn(DbtPackage owner, Reference reference) {
        if (reference.isSource()) {
            String name = reference.scope() + "." + reference.name();
            return owner.definitions().tablesOf(String.valueOf(reference.scope())).stream()
                    .filter(table -> table.name().equals(name))
                    .toList();
        }
        return owner.definitions().named(reference.name()).stream()
                .filter(definition -> Objects.equals(
                        definition.version() == null
                                ? null
                                : definition.version().toString(),
                        reference.version() != null
                                ? reference.version()
                                : definition.properties().text("latest_version")))
                .toList();
    }

    private String notFound(Reference reference) {
        Set<String> known = new TreeSet<>();
        for (DbtPackage owner : manifest.project().packages().values()) {
            known.addAll(owner.definitions().names());
            owner.definitions().sources().forEach(table -> known.add(table.name()));
        }
        String name = reference.isSource() ? reference.scope() + "." + reference.name() : reference.name();
        String hint = known.stream()
                .filter(other -> other.endsWith("." + reference.name()))
                .findFirst()
                .map(other -> Names.hint(other, List.of(other)))
                .orElseGet(() -> Names.hint(name, known));
        String kind = reference.isSource() ? "source table" : "model, seed or snapshot";
        boolean qualified = !reference.isSource() && (reference.scope() != null || reference.version() != null);
        return "the project has no " + kind + " " + (qualified ? "for " + reference : "'" + name + "'") + "." + hint
                + manifest.project().missingPackagesHint();
    }
}
