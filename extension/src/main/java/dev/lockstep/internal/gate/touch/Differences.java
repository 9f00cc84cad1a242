package dev.lockstep.internal.gate.touch;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.internal.context.Configs;
import dev.lockstep.internal.context.Invocation;
import dev.lockstep.internal.context.Target;
import dev.lockstep.internal.gate.git.Change;
import dev.lockstep.internal.jinja.Template;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Definition;
import dev.lockstep.internal.project.Kind;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.project.ProjectFiles;
import dev.lockstep.internal.yaml.Props;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares what is written for a node on the two sides: its file, its YAML entry, and the settings over it. */
final class Differences {
    /** Keys of {@code dbt_project.yml} that are compared node by node, or that no run reads. */
    private static final Pattern NOT_FOR_ALL = Pattern.compile("models|seeds|snapshots|sources|(data_|unit_)?tests|vars"
            + "|.*-paths?|version|config-version|require-dbt-version|clean-targets|query-comment|dbt-cloud"
            + "|exposures|metrics|semantic-models|saved-queries|analyses");

    private static final Set<String> DESCRIBED = Set.of("columns", "source", "versions");

    private final Change change;
    private final Invocation head;
    private final Invocation base;
    private final List<String> changedYaml = new ArrayList<>();
    private final boolean anyMayDiffer;

    Differences(Change change, Invocation head, Invocation base) {
        this.change = change;
        this.head = head;
        this.base = base;
        ProjectFiles before = base.manifest().project().files();
        change.forward().forEach((path, text) -> {
            if (path.endsWith(".yml") || path.endsWith(".yaml")) {
                changedYaml.add(text + (before.exists(path) ? before.read(path) : ""));
            }
        });
        this.anyMayDiffer = change.forward().keySet().stream()
                .anyMatch(path -> path.endsWith("dbt_project.yml") || path.endsWith(".dbtignore"));
    }

    static Reason.Weight weightOf(Change.Doubt doubt) {
        return doubt.hidesBase() ? Reason.Weight.UNKNOWN : Reason.Weight.CODE;
    }

    /** What every package defines under a name: {@code source.table} or a bare one. */
    static List<Definition> definitions(Project project, String name) {
        int dot = name.indexOf('.');
        return project.packages().values().stream()
                .map(DbtPackage::definitions)
                .flatMap(all -> Stream.concat(
                        all.named(name).stream(),
                        dot < 0 ? Stream.empty() : all.tablesOf(name.substring(0, dot)).stream()))
                .filter(definition -> definition.name().equals(name))
                .toList();
    }

    /** The settings that bear on every model. */
    List<String> ofProject() {
        List<String> texts = new ArrayList<>();
        change.head().packages().forEach((name, owner) -> {
            DbtPackage old = owner.equals(change.head().root())
                    ? base.manifest().project().root()
                    : base.manifest().project().packages().getOrDefault(name, owner);
            differingKeys(old.settings(), owner.settings())
                    .filter(key -> !NOT_FOR_ALL.matcher(key).matches())
                    .forEach(key -> texts.add(key + " changed in " + owner.place()));
        });
        try {
            if (!describe(head.manifest().target())
                    .equals(describe(base.manifest().target()))) {
                texts.add("the profile's target changed");
            }
        } catch (LockstepException e) {
            texts.add("the base's profile cannot be read");
        }
        return texts;
    }

    private static List<Object> describe(Target target) {
        return List.of(
                target.warehouse().name(), target.name(), target.database(), target.schema(), target.transactional());
    }

    /** Whether the name stood for a node that it no longer stands for. */
    boolean lostDefinition(String name, List<Definition> now) {
        return (now.size() != 1 || mayDiffer(now.get(0)) || isNameOfChangedFile(name))
                && before(name).stream()
                        .anyMatch(
                                old -> now.stream().noneMatch(each -> each.id().equals(old.id())));
    }

    /** Whether a YAML file that cannot be read now may be the change's doing. */
    boolean isInChangedYaml(String name) {
        return changedYaml.stream().anyMatch(text -> text.contains(name.replaceFirst("\\..*", "")));
    }

    List<Reason> of(Definition now) {
        List<Reason> reasons = new ArrayList<>();
        BiConsumer<String, Reason.Weight> add = (text, weight) -> reasons.add(new Reason(text, now.name(), weight));
        String file = now.place().file();
        change.doubts().stream()
                .filter(doubt -> doubt.covers(file))
                .forEach(doubt -> add.accept(doubt.why(), weightOf(doubt)));
        if (!mayDiffer(now)) {
            return reasons;
        }
        Definition old = before(now.name()).stream()
                .filter(each -> each.id().equals(now.id()))
                .min(Comparator.comparing(each -> !each.place().file().equals(file)))
                .orElse(null);
        if (old == null) {
            add.accept("it is new", Reason.Weight.CODE);
            return reasons;
        }
        if (now.kind() != Kind.SOURCE && !old.place().file().equals(file)) {
            add.accept(old.place().file() + " moved to " + file, Reason.Weight.LAYOUT);
        }
        if (!content(old, base).equals(content(now, head))) {
            boolean layout = now.kind() != Kind.SEED && !now.isPython() && Layout.sameTemplate(old.code(), now.code());
            add.accept(file + " changed", layout ? Reason.Weight.LAYOUT : Reason.Weight.CODE);
        }
        if (!entry(old).equals(entry(now))) {
            Definition described = now.properties().values().isEmpty() ? old : now;
            add.accept("its entry in " + described.propertiesPlace().file() + " changed", Reason.Weight.CODE);
        }
        List<String> configs = changedConfigs(old, now);
        if (!configs.isEmpty()) {
            add.accept(
                    "its config in dbt_project.yml changed (" + String.join(", ", configs) + ")", Reason.Weight.CODE);
        }
        return reasons;
    }

    /** All the text of a node in which there may be Jinja. */
    String templates(Definition now) {
        return now.code() + "\n" + entry(now) + "\n" + layers(now, head);
    }

    private boolean mayDiffer(Definition now) {
        return anyMayDiffer || change.forward().containsKey(now.place().file()) || isInChangedYaml(now.name());
    }

    boolean isNameOfChangedFile(String name) {
        return change.forward().keySet().stream().anyMatch(path -> path.contains(name));
    }

    private List<Definition> before(String name) {
        try {
            return definitions(base.manifest().project(), name);
        } catch (LockstepException mendedByTheChange) {
            return List.of();
        }
    }

    private String content(Definition definition, Invocation side) {
        String file = definition.place().file();
        return definition.kind() == Kind.SEED && change.forward().containsKey(file)
                ? side.manifest().project().files().read(file)
                : definition.code();
    }

    /** A setting that the node overrides changes nothing, unless it is Jinja and may come out otherwise elsewhere. */
    private List<String> changedConfigs(Definition old, Definition now) {
        Props before = layers(old, base);
        Props after = layers(now, head);
        List<String> keys = differingKeys(before, after).toList();
        try {
            return keys.stream()
                    .filter(key -> Template.hasJinja(before.get(key) + " " + after.get(key))
                            || head.parse(now).problem() != null
                            || !Objects.equals(
                                    base.parse(old).config().get(key),
                                    head.parse(now).config().get(key)))
                    .toList();
        } catch (LockstepException unsure) {
            return keys;
        }
    }

    /** Each config that a {@code dbt_project.yml} sets over the node, with its values from the outermost in. */
    private static Props layers(Definition definition, Invocation side) {
        Map<String, List<@Nullable Object>> values = new TreeMap<>();
        Stream.of(definition.owner(), side.manifest().project().root())
                .distinct()
                .flatMap(declaring -> Configs.ofProject(declaring, definition).stream())
                .forEach(layer -> layer.values()
                        .forEach((key, value) -> values.computeIfAbsent(
                                        Configs.canonical(key), unused -> new ArrayList<>())
                                .add(value)));
        return Props.of(values);
    }

    private static Stream<String> differingKeys(Props one, Props other) {
        return one.with(other).values().keySet().stream().filter(key -> !Objects.equals(one.get(key), other.get(key)));
    }

    /** An entry that only describes its node is as good as none. */
    private static Props entry(Definition definition) {
        return Props.of(undescribed(
                definition.properties().with("name", definition.name()).values()));
    }

    private static @Nullable Object undescribed(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Differences::undescribed).toList();
        }
        if (!(value instanceof Map)) {
            return value;
        }
        Map<String, @Nullable Object> kept = new TreeMap<>(Props.of(value).values());
        kept.remove("description");
        kept.replaceAll((key, item) -> DESCRIBED.contains(key) ? undescribed(item) : item);
        return kept;
    }
}
