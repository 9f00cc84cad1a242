package dev.lockstep.internal.init;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Hook;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.jinja.MacroFile;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.spec.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the hook that keeps a scenario from running. */
final class Hooks {
    private static final Pattern WRITES = Pattern.compile(
            "(?i)\\b(delete\\s+from|insert\\s+(into|overwrite)|update\\s+\\S+[^;]{0,80}?\\bset|merge\\s+into|truncate|call\\s+(?!statement)[\\w.]+\\s*\\()");
    private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\(");

    private final Manifest manifest;
    private final List<Hook> ofProject = new ArrayList<>();
    private final List<Hook> all = new ArrayList<>();

    Hooks(Manifest manifest, List<Node> built) {
        this.manifest = manifest;
        for (DbtPackage owner : manifest.project().packages().values()) {
            Stream.of("on-run-start", "on-run-end")
                    .forEach(when -> ofProject.addAll(Hook.allOf(manifest, owner, when)));
        }
        all.addAll(ofProject);
        built.forEach(node ->
                Stream.of("pre-hook", "post-hook").forEach(when -> all.addAll(Hook.allOf(manifest, node, when))));
        all.removeIf(hook -> hook.sql().isEmpty());
    }

    /** The hook in whose lines, or in one of whose macros, the problem has its place. */
    Optional<Hook> behind(String problem) {
        return all.stream()
                .filter(hook -> isAt(problem, hook.place(), hook.sql())
                        || macrosOf(hook).stream().anyMatch(macro -> isAt(problem, macro.place(), macro.source())))
                .findFirst();
    }

    /** Whether the model's rows may depend on the hook, as far as its text and its macros' show. */
    boolean mayChangeRows(Hook hook) {
        return !ofProject.contains(hook)
                && Stream.concat(Stream.of(hook.sql()), macrosOf(hook).stream().map(MacroFile.Block::source))
                        .anyMatch(code -> WRITES.matcher(code).find());
    }

    static Settings skipping(Settings settings, Hook hook) {
        return settings.overriddenBy(new Settings(null, null, Map.of(), Map.of(), List.of(), Map.of(hook.sql(), "")));
    }

    private static boolean isAt(String problem, Place start, String code) {
        return IntStream.rangeClosed(1, (int) code.lines().count())
                .anyMatch(line -> problem.startsWith(start.lineOfText(line) + ":"));
    }

    /** Those that it calls, directly or not. */
    private List<MacroFile.Block> macrosOf(Hook hook) {
        List<MacroFile.Block> macros = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int next = -1; next < macros.size(); next++) {
            CALL.matcher(next < 0 ? hook.sql() : macros.get(next).source())
                    .results()
                    .flatMap(this::namesOf)
                    .filter(seen::add)
                    .forEach(name -> manifest.project().packages().values().stream()
                            .flatMap(owner -> Stream.ofNullable(owner.macros().get(name)))
                            .forEach(macros::add));
        }
        return macros;
    }

    private Stream<String> namesOf(MatchResult call) {
        String name = call.group(1);
        return Stream.concat(
                Stream.of(name, "default__" + name),
                manifest.warehouse().dispatchPrefixes().stream().map(prefix -> prefix + "__" + name));
    }
}
